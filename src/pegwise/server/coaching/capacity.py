"""Caps the solver's work, so that guesses always find a free core and a free thread."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from filelock import BaseFileLock, FileLock, Timeout

from pegwise.server.database.connection import THREADS
from pegwise.server.web.problems import ProblemError, busy

_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
SEATS = max(1, _CORES // 2)
PATIENCE_SECONDS = 3.0
_POLL_SECONDS = 0.01

# A request holds its thread while it waits for a seat, so only half of a process's threads may.
_threads = threading.BoundedSemaphore(THREADS // 2)


@contextmanager
def solver_seat() -> Iterator[None]:
    """One of the seats that all processes on this data folder share. A process that dies frees its own."""
    if not _threads.acquire(blocking=False):
        raise _solver_busy()
    try:
        seat = _take_seat()
        try:
            yield
        finally:
            seat.release()
    finally:
        _threads.release()


def _take_seat() -> BaseFileLock:
    seats = [FileLock(settings.CONFIG.data / f"solver-{number}.lock") for number in range(SEATS)]
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        for seat in seats:
            with suppress(Timeout):
                seat.acquire(blocking=False)
                return seat
        if time.monotonic() >= deadline:
            raise _solver_busy()
        time.sleep(_POLL_SECONDS)


def _solver_busy() -> ProblemError:
    return busy("solver_busy", "the solver is busy with other requests; try again", status=429, seconds=1)
