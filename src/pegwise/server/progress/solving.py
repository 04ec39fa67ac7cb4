"""The solver's answers as JSON. It imports no Django, so a helper process can run it too.

The solver is imported at its first use, because it brings NumPy.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from pegwise.rules import Board, Row

T = TypeVar("T")
Hints = Sequence[tuple[int, int]]


def advise(board: Board, rows: Sequence[Row]) -> dict[str, object]:
    from pegwise import solver

    return solver.advise(board, rows).to_dict()


def first_codes_left(board: Board, rows: Sequence[Row], count: int) -> list[str]:
    from pegwise import solver

    return solver.candidates(board, rows)[:count]


def review(board: Board, secret: str, guesses: Sequence[str], hints: Hints) -> list[dict[str, object]]:
    from pegwise import solver

    return [row.to_dict() for row in solver.review(board, secret, guesses, hints)]


def summarise(board: Board, secret: str, guesses: Sequence[str], hints: Hints) -> dict[str, object]:
    from pegwise import solver

    return solver.summarise(board, secret, guesses, hints)._asdict()


def with_processor_time(job: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return job(), time.process_time() - started


def summarise_some(games: Sequence[tuple[Any, str, str]]) -> list[dict[str, object] | None]:
    """As many of these boards, secrets and guesses as a second allows. None for one that breaks the rules."""
    summaries: list[dict[str, object] | None] = []
    until = time.monotonic() + 1
    for board, secret, guesses in games:
        try:
            summaries.append(summarise(Board(*board), secret, guesses.split(), ()))
        except ValueError:
            summaries.append(None)
        if time.monotonic() > until:
            break
    return summaries


def new_helper(niceness: int = 0) -> ProcessPoolExecutor:
    """A process for these functions, so that they take no time from the threads that answer guesses."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_helper, (niceness,))


def _prepare_helper(niceness: int) -> None:
    # Ctrl-C is meant for the server.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker that is killed cannot stop its helper, so the helper watches for that."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
