"""Runs one job on every core. Compiled kernels release the interpreter's lock, so threads are enough."""

import os
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

from pegwise.solver.search.jit import COMPILED

_TICK_SECONDS = 0.05
_MOST_THREADS = 32


def thread_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_THREADS) if COMPILED else 1


def run_threads(job: Callable[[int], None], tick: Callable[[], None], stop: Callable[[], None]) -> None:
    """Calls `job(thread)` on each thread, and `tick` here meanwhile. On any error or Ctrl-C, calls `stop`."""
    with ThreadPoolExecutor(thread_count()) as pool:
        try:
            running = {pool.submit(job, thread) for thread in range(thread_count())}
            while running:
                done, running = wait(running, _TICK_SECONDS, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                tick()
        except BaseException:
            stop()
            raise
