"""Checks a question, then runs the solver on a share of the cores, so that guesses always find one free."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager
from functools import cache, partial
from itertools import combinations, permutations
from typing import TypeVar

from django.http import HttpRequest

from pegwise.rules import Board, Game, Row, Rules
from pegwise.server.games.hooks import withheld_games
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.http.problems import ProblemError, busy
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.cpu_slots import cpu_slot
from pegwise.server.infra.limits.services import counting_milliseconds
from pegwise.server.players.models import Player
from pegwise.server.progress import solving
from pegwise.server.progress.solving import Hints
from pegwise.server.rate_limits import SOLVER_MILLISECONDS

T = TypeVar("T")

PATIENCE_SECONDS = 3.0
# A larger board takes tenths of a second, and many times that if it shares the interpreter with guesses.
_MOST_SECRETS_IN_WORKER = 50_000
_helper_seconds = 0.0


def _solve(job: Callable[..., T], board: Board, *arguments: object) -> T:
    """Run one of `solving`'s functions once a core is free for it."""
    global _helper_seconds
    refusal = busy("solver_busy", "the solver is busy with other requests; try again", status=429, seconds=1)
    with cpu_slot("solver", PATIENCE_SECONDS, refusal):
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


_helper = cache(solving.new_helper)


def _processor_seconds() -> float:
    return time.thread_time() + _helper_seconds


def solver_work(request: HttpRequest) -> AbstractContextManager[None]:
    """Charge the block's processor time to the sender's address: one question can cost a thousand others."""
    return counting_milliseconds(SOLVER_MILLISECONDS, address_of(request), _processor_seconds, at_least=100)


def summary_work(request: HttpRequest) -> AbstractContextManager[None]:
    """Every game ends with one, so a whole school's must fit in the same share."""
    return counting_milliseconds(SOLVER_MILLISECONDS, address_of(request), _processor_seconds, at_least=10)


def refuse_open_games(player: Player, rows: Sequence[Row]) -> None:
    """Refuses a sheet that holds two rows of an open game, in any order and whatever it calls the colours.

    One row alone is too often the same by chance as a row on a real board.
    """
    if not (sheet := set(map(_without_colours, permutations(rows, 2)))):
        return
    for stored in (*StoredGame.objects.filter(player=player, finished_at=None), *withheld_games(player)):
        if not sheet.isdisjoint(map(_without_colours, combinations(stored.game.rows, 2))):
            raise ProblemError(409, "game_in_progress", "these are rows of a game that is still being played")


def _without_colours(pair: tuple[Row, Row]) -> tuple[object, ...]:
    """Each peg becomes the place where its colour first appears, which no renaming of colours changes."""
    first, second = pair
    pegs = first.code + second.code
    return first.clue, second.clue, *map(pegs.index, pegs)


def advise(board: Board, rows: Sequence[Row]) -> dict[str, object]:
    return _solve(solving.advise, board, rows)


def first_codes_left(board: Board, rows: Sequence[Row], count: int) -> list[str]:
    return _solve(solving.first_codes_left, board, rows, count)


def review(board: Board, secret: str, guesses: Sequence[str], hints: Hints = ()) -> list[dict[str, object]]:
    game = Game(Rules.on(board), secret, tuple(guesses))
    return _solve(solving.review, board, game.secret, game.guesses, hints)


def summarise(board: Board, secret: str, guesses: Sequence[str], hints: Hints = ()) -> dict[str, object]:
    game = Game(Rules.on(board), secret, tuple(guesses))
    if not game.guesses:
        raise ProblemError(422, "no_rows", "a game with no guess has no skill", field="guesses")
    return _solve(solving.summarise, board, game.secret, game.guesses, hints)
