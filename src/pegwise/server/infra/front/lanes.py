"""Which threads answer a request. They last as long as their worker, each with one database connection."""

import asyncio
import re
import sys
import time
from collections.abc import Callable, Generator, Hashable, Iterable, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from fnmatch import translate
from typing import ParamSpec, TypeVar, get_args

from django.db import connection

from pegwise.server.infra.database.sqlite.group_commit import LARGEST_GROUP, GroupCommit
from pegwise.server.infra.front.turns import BusyTime, KeyedSemaphore
from pegwise.server.infra.http.problems import busy
from pegwise.server.infra.http.routes import SlowKind
from pegwise.server.infra.limits.clients import is_over_share

P = ParamSpec("P")
R = TypeVar("R")
# Each is a method and a path, in which * stands for any text.
Routes = Iterable[str]

QUICK_THREADS = 4
_CROWD_PLACES = 32
# Under the minute after which the page and nginx give up.
PATIENCE_SECONDS = 55.0
# From one address, for each kind of slow route: a whole school can sign in at once.
MOST_WAITING = 300
# On a server that is fully busy, this leaves one address a fifth of the time.
_LONGEST_PAUSE_IN_JOBS = 4
# Reading a request and sending its answer cost about this much, outside the job's own time.
_FRONT_SECONDS = 0.005
# The queue for the threads themselves. The other queues are named after an address.
_EVERYONE = None
# After this, a job that comes in steps goes back to the end of its queue.
TURN_SECONDS = 0.05
# A guess releases the GIL at each query, and would wait Python's usual 5 ms to get it back from a slow job.
# The shorter interval is only set during slow jobs, because it has a cost of its own.
_SWITCH_SECONDS = 0.001


class Lane:
    """A queue for some threads. Those in it wait on the event loop, with no thread and no connection.

    A request queues behind those of its own address first, so a crowd from one address holds up no other.
    """

    def __init__(self, threads: Executor, queues: KeyedSemaphore, busy_time: BusyTime) -> None:
        self._threads, self._queues, self._busy_time = threads, queues, busy_time

    async def run(self, job: Callable[[], R], address: str, *, begun: bool = False) -> R:
        """A job that has `begun` is never refused, since a refusal promises that nothing was done."""
        held = await self._wait_in((address, _EVERYONE), begun)
        try:
            with self._busy_time:
                return await asyncio.wrap_future(self._threads.submit(job))
        finally:
            self._leave(held)

    async def _wait_in(self, queues: Iterable[Hashable], begun: bool) -> list[Hashable]:
        held: list[Hashable] = []
        try:
            async with asyncio.timeout(None if begun else PATIENCE_SECONDS):
                for queue in queues:
                    await self._queues.acquire(queue)
                    held.append(queue)
        except BaseException as error:
            self._leave(held)
            if isinstance(error, TimeoutError):
                raise busy("unavailable", "the server is too busy; try again shortly") from None
            raise
        return held

    def _leave(self, queues: Iterable[Hashable]) -> None:
        for queue in queues:
            self._queues.release(queue)

    async def run_in_turns(self, steps: Generator[None, None, R], address: str) -> R:
        """Run a job in short turns, so that a long merge or export doesn't keep others waiting."""

        def turn() -> list[R]:
            until = time.monotonic() + TURN_SECONDS
            try:
                next(steps)
                while time.monotonic() < until:
                    next(steps)
            except StopIteration as end:
                return [end.value]
            return []

        ended = await self.run(turn, address)
        while not ended:
            ended = await self.run(turn, address, begun=True)
        return ended[0]


class SlowLane(Lane):
    """One kind of slow route. The kinds share a thread: addresses take turns, and so do their kinds."""

    async def run(self, job: Callable[[], R], address: str, *, begun: bool = False) -> R:
        same_kind = (address, self)
        if not begun and is_over_share(self._queues.users(same_kind), MOST_WAITING, address):
            detail = "too many requests of this kind from this address are waiting: try again shortly"
            raise busy("rate_limited", detail, status=429, seconds=10)
        await self._wait_in((same_kind, address, _EVERYONE), begun)
        started, busy_before = time.monotonic(), self._busy_time.seconds()
        try:
            return await asyncio.wrap_future(self._threads.submit(job))
        finally:
            self._leave((same_kind, _EVERYONE))
            pause = _pause_after(time.monotonic() - started, self._busy_time.seconds() - busy_before)
            asyncio.get_running_loop().call_later(pause, self._queues.release, address)


def _pause_after(job_seconds: float, others_busy_seconds: float) -> float:
    """How long an address waits after a slow job, which has taken processor time from guesses.

    There is no pause until the other lanes are busy half of the time. It is longest when they never rest.
    """
    load = max(0, 2 * others_busy_seconds / job_seconds - 1) if job_seconds else 0
    return _LONGEST_PAUSE_IN_JOBS * load * (job_seconds + _FRONT_SECONDS)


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
    def __init__(self, routes: Mapping[str, Routes]) -> None:
        busy_time, slow_thread, slow_queues = BusyTime(), _SlowThread(), KeyedSemaphore(1)

        def lane(threads: Executor, places: int) -> Lane:
            return Lane(threads, KeyedSemaphore(places), busy_time)

        # With a second job ready, a thread goes on without waiting for the loop.
        self.quick = lane(ThreadPoolExecutor(QUICK_THREADS, "quick"), 2 * QUICK_THREADS)
        lanes: dict[str, Lane] = {
            kind: SlowLane(slow_thread, slow_queues, busy_time) for kind in get_args(SlowKind)
        }
        # PostgreSQL groups its commits by itself, and a thread that waits for it leaves the others to work.
        if connection.vendor == "sqlite":
            lanes["grouped"] = lane(GroupCommit(), 2 * LARGEST_GROUP)
            lanes["crowd"] = lane(ThreadPoolExecutor(1, "crowd"), _CROWD_PLACES)
        self._others = [(_pattern(routes[name]), lanes[name]) for name in lanes if name in routes]

    def of(self, method: str, path: str) -> Lane:
        request = f"{method} {path}"
        return next((lane for pattern, lane in self._others if pattern.fullmatch(request)), self.quick)


def _pattern(routes: Routes) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, routes)))
