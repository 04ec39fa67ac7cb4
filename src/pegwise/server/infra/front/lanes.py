"""Which threads answer a request. They last as long as their worker, each with one database connection."""

import asyncio
import re
import sys
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from fnmatch import translate
from typing import ParamSpec, TypeVar

from django.db import connection

from pegwise.server.infra.database.sqlite.group_commit import LARGEST_GROUP, GroupCommit
from pegwise.server.infra.http.problems import busy

P = ParamSpec("P")
R = TypeVar("R")
# Each is a method and a path, in which * stands for any text.
Routes = Iterable[str]

QUICK_THREADS = 4
_CROWD_PLACES = 32
# Under the minute after which the page and nginx give up.
PATIENCE_SECONDS = 45.0
# After this, a job that comes in steps goes back to the end of its queue.
TURN_SECONDS = 0.05
# A guess gives up the interpreter at each call to the database. Python's usual 5 ms to get it back from a
# slow job would add up; but to ask so often with no slow job about costs guesses time too.
_SWITCH_SECONDS = 0.001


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


class _SlowThread(ThreadPoolExecutor):
    """While it works, threads take shorter turns at the interpreter."""

    def __init__(self) -> None:
        super().__init__(1, "slow")

    def submit(self, job: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        def in_short_turns() -> R:
            usual = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_SECONDS)
            try:
                return job(*args, **kwargs)
            finally:
                sys.setswitchinterval(usual)

        return super().submit(in_short_turns)


class Lanes:
    """A lane for each kind of slow route, for those that can share a commit, for crowds, and for the rest."""

    def __init__(self, slow_kinds: Iterable[Routes], grouped: Routes = (), crowded: Routes = ()) -> None:
        quick = ThreadPoolExecutor(QUICK_THREADS, "quick")
        slow = _SlowThread()
        # With a second job ready, a thread goes on without waiting for the loop.
        self.quick = Lane(quick, places=2 * QUICK_THREADS)
        self._others = [(_pattern(routes), Lane(slow, places=1)) for routes in slow_kinds]
        # PostgreSQL groups its commits by itself, and a thread that waits for it leaves the others to work.
        if connection.vendor == "sqlite":
            self._others.append((_pattern(grouped), Lane(GroupCommit(), places=2 * LARGEST_GROUP)))
            self._others.append((_pattern(crowded), Lane(ThreadPoolExecutor(1, "crowd"), _CROWD_PLACES)))

    def of(self, method: str, path: str) -> Lane:
        request = f"{method} {path}"
        return next((lane for pattern, lane in self._others if pattern.fullmatch(request)), self.quick)


def _pattern(routes: Routes) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, routes)))
