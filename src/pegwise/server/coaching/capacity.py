"""Caps the solver's work, so that guesses always find a free core."""

import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager
from functools import cache, partial
from typing import TypeVar

from django.http import HttpRequest

from pegwise.rules import Board
from pegwise.server.allowances import SOLVER_MILLISECONDS
from pegwise.server.coaching import solving
from pegwise.server.infra.http.problems import busy
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.seats import seat
from pegwise.server.infra.limits.services import counting_milliseconds

T = TypeVar("T")

PATIENCE_SECONDS = 3.0
# A larger board takes tenths of a second, and many times that if it shares the interpreter with guesses.
_MOST_SECRETS_IN_WORKER = 50_000
_helper_seconds = 0.0


def solve(job: Callable[..., T], board: Board, *arguments: object) -> T:
    """Run one of `solving`'s functions once a core is free for it."""
    global _helper_seconds
    refusal = busy("solver_busy", "the solver is busy with other requests; try again", status=429, seconds=1)
    with seat("solver", PATIENCE_SECONDS, refusal):
        call = partial(job, board, *arguments)
        if board.secret_count <= _MOST_SECRETS_IN_WORKER:
            return call()
        try:
            answer, seconds = _helper().submit(solving.with_processor_time, call).result()
        except BrokenExecutor:
            _helper.cache_clear()
            raise refusal from None
        _helper_seconds += seconds
        return answer


@cache
def _helper() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), solving.exit_with_parent)


def _processor_seconds() -> float:
    return time.thread_time() + _helper_seconds


def solver_work(request: HttpRequest) -> AbstractContextManager[None]:
    """Charge the block's processor time to the sender's address: one question can cost a thousand others."""
    return counting_milliseconds(SOLVER_MILLISECONDS, address_of(request), _processor_seconds, at_least=100)


def summary_work(request: HttpRequest) -> AbstractContextManager[None]:
    """Every game ends with one, so a whole school's must fit in the same share."""
    return counting_milliseconds(SOLVER_MILLISECONDS, address_of(request), _processor_seconds, at_least=10)
