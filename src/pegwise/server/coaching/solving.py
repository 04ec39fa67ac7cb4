"""The solver's answers as JSON. It imports no Django, so a helper process can run it too.

The solver is imported at its first use, because it brings NumPy.
"""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from pegwise.rules import Board, Row

T = TypeVar("T")
Hints = Sequence[tuple[int, int]]


def advise(board: Board, rows: Sequence[Row]) -> dict[str, object]:
    from pegwise import solver

    return solver.advise(board, rows).to_dict()


def review(board: Board, secret: str, guesses: Sequence[str], hints: Hints) -> list[dict[str, object]]:
    from pegwise import solver

    return [row.to_dict() for row in solver.review(board, secret, guesses, hints)]


def summarise(board: Board, secret: str, guesses: Sequence[str], hints: Hints) -> dict[str, object]:
    from pegwise import solver

    return solver.summarise(board, secret, guesses, hints)._asdict()


def with_processor_time(job: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return job(), time.process_time() - started


def exit_with_parent() -> None:
    """A worker that is killed cannot stop its helper, so the helper watches for that."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
