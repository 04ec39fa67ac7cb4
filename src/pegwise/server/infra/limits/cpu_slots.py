"""Caps heavy work over all the processes of a machine, so that guesses find a free core."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.conf import settings
from filelock import BaseFileLock, FileLock, Timeout

from pegwise.server.infra.http.problems import ProblemError

_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
SLOTS = max(1, _CORES // 2)
_POLL_SECONDS = 0.01


@contextmanager
def cpu_slot(work: str, patience_seconds: float, refusal: ProblemError) -> Iterator[None]:
    """The processes on this data folder share the slots of each work. One that dies frees its own."""
    slots = [FileLock(settings.CONFIG.data / f"{work}-{number}.lock") for number in range(SLOTS)]
    deadline = time.monotonic() + patience_seconds
    # Whoever waits for a slot holds the gate, so a process that has just left one cannot slip back in first.
    gate = _take_one([FileLock(settings.CONFIG.data / f"{work}.gate")], deadline, refusal)
    try:
        taken = _take_one(slots, deadline, refusal)
    finally:
        gate.release()
    try:
        yield
    finally:
        taken.release()


def _take_one(locks: Sequence[BaseFileLock], deadline: float, refusal: ProblemError) -> BaseFileLock:
    while True:
        for lock in locks:
            with suppress(Timeout):
                lock.acquire(blocking=False)
                return lock
        if time.monotonic() >= deadline:
            raise refusal
        time.sleep(_POLL_SECONDS)
