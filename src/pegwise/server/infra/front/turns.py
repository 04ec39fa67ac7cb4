"""Queues in which senders take turns, and the measure of how busy some threads are."""

import asyncio
import time
from collections import Counter
from collections.abc import Hashable


class KeyedSemaphore:
    """A first-come, first-served semaphore for each key. A key that nobody uses takes no memory."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._semaphores: dict[Hashable, asyncio.Semaphore] = {}
        self._users: Counter[Hashable] = Counter()

    def users(self, key: Hashable) -> int:
        """Those who hold a place, and those who wait for one."""
        return self._users[key]

    async def acquire(self, key: Hashable) -> None:
        if key not in self._semaphores:
            self._semaphores[key] = asyncio.Semaphore(self._places)
        self._users[key] += 1
        try:
            await self._semaphores[key].acquire()
        except BaseException:
            self._leave(key)
            raise

    def release(self, key: Hashable) -> None:
        self._semaphores[key].release()
        self._leave(key)

    def _leave(self, key: Hashable) -> None:
        self._users[key] -= 1
        if not self._users[key]:
            del self._users[key], self._semaphores[key]


class BusyTime:
    """Adds up the time during which at least one `with` block on it is open."""

    def __init__(self) -> None:
        self._open, self._since, self._total = 0, 0.0, 0.0

    def seconds(self) -> float:
        return self._total + (time.monotonic() - self._since if self._open else 0)

    def __enter__(self) -> None:
        if not self._open:
            self._since = time.monotonic()
        self._open += 1

    def __exit__(self, *failure: object) -> None:
        if self._open == 1:
            self._total = self.seconds()
        self._open -= 1
