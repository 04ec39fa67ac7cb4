"""Which threads answer a request. They last as long as their worker, each with one database connection."""

import asyncio
import re
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, ThreadPoolExecutor
from fnmatch import translate
from typing import TypeVar

from pegwise.server.web.problems import busy

R = TypeVar("R")

QUICK_THREADS = 3
SLOW_THREADS = 1
# Under the minute after which the page and nginx give up.
PATIENCE_SECONDS = 45.0
# After this, a job that comes in steps goes back to the end of its queue.
TURN_SECONDS = 0.05

# What can take long, by kind; * stands for any text. The kinds take turns on the slow thread, so a
# crowd of one kind holds up neither a guess nor the other kinds.
SLOW_ROUTES = {
    "passwords, with the merges and deletions that follow them": (
        "POST /api/v1/accounts",
        "POST /api/v1/sessions",
        "POST /api/v1/recoveries",
        "POST /api/v1/me/password",
        "POST /api/v1/me/recovery-code",
        "POST /api/v1/me/waiting-guest/merge",
        "DELETE /api/v1/me",
    ),
    "the solver": ("POST /api/v1/solver/*",),
    "data in bulk": (
        "GET /api/v1/me/export",
        "POST /api/v1/me/offline-games",
        "GET /api/v1/groups/*/standings.csv",
    ),
    "the API's description": ("* /api/v1/openapi.json",),
    "the admin pages": ("* /admin/*",),
}


class Lane:
    """A queue for some threads. Those in it wait on the event loop, with no thread and no connection."""

    def __init__(self, threads: Executor, places: int) -> None:
        self._threads, self._places = threads, asyncio.Semaphore(places)

    async def run(self, job: Callable[[], R], *, begun: bool = False) -> R:
        """What has begun is never refused, since a refusal says that nothing was done."""
        try:
            async with asyncio.timeout(None if begun else PATIENCE_SECONDS):
                await self._places.acquire()
        except TimeoutError:
            raise busy("unavailable", "the server is too busy; try again shortly") from None
        try:
            return await asyncio.wrap_future(self._threads.submit(job))
        finally:
            self._places.release()

    async def run_in_turns(self, steps: Generator[None, None, R]) -> R:
        """So that a long merge or export keeps nobody from signing in."""

        def turn() -> list[R]:
            until = time.monotonic() + TURN_SECONDS
            try:
                next(steps)
                while time.monotonic() < until:
                    next(steps)
            except StopIteration as end:
                return [end.value]
            return []

        ended = await self.run(turn)
        while not ended:
            ended = await self.run(turn, begun=True)
        return ended[0]


class Lanes:
    def __init__(self) -> None:
        quick = ThreadPoolExecutor(QUICK_THREADS, "quick")
        slow = ThreadPoolExecutor(SLOW_THREADS, "slow")
        # With a second job ready, a thread goes on without waiting for the loop.
        self.quick = Lane(quick, places=2 * QUICK_THREADS)
        self._slow = [(_pattern(routes), Lane(slow, SLOW_THREADS)) for routes in SLOW_ROUTES.values()]

    def of(self, method: str, path: str) -> Lane:
        request = f"{method} {path}"
        return next((lane for pattern, lane in self._slow if pattern.fullmatch(request)), self.quick)


def _pattern(routes: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, routes)))
