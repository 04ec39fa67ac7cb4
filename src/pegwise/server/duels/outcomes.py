"""Fixes each side's outcome as soon as the two games allow, and pays it once."""

from datetime import datetime

from pegwise.rules import duel_result
from pegwise.server.duels.sides import Side
from pegwise.server.results.models import Result
from pegwise.server.results.services import record

_HARD_LEVELS = ("hard", "perfect")


def decide(sides: list[Side], now: datetime) -> None:
    """Bring a locked duel up to date. Deadlines come first, as who quit first can change an outcome."""
    for side in sides:
        _end_if_overdue(side, now)
    for side in sides:
        seat, stored = side.seat, side.seat.game
        if stored is None:
            continue
        if not stored.outcome:
            _fix_outcome(side, now)
        if stored.outcome and stored.finished_at and not seat.finished:
            seat.finished = True
            seat.save(update_fields=["finished"])


def _end_if_overdue(side: Side, now: datetime) -> None:
    stored = side.seat.game
    if stored and stored.deadline and stored.is_overdue(now):
        stored.advance(stored.game.resign(), stored.deadline)
        stored.save()


def _fix_outcome(side: Side, now: datetime) -> None:
    seat, stored = side.seat, side.seat.game
    assert stored is not None
    assert seat.player is not None
    i_quit, they_quit = side.quit_at, side.rival.quit_at
    they_quit_first = bool(i_quit and they_quit and they_quit < i_quit)
    result = duel_result(side.game, side.rival.game, they_quit_first=they_quit_first)
    if result is None:
        return
    stored.outcome, stored.points = result.outcome, result.points
    stored.save(update_fields=["outcome", "points"])
    # A deadline that is settled late still counts from when it passed: streaks and weeks depend on it.
    fixed_at = i_quit or (max(they_quit, stored.finished_at) if they_quit and stored.finished_at else now)
    side.duel.end_no_sooner_than(fixed_at)
    record(
        Result(
            player=seat.player,
            game_id=stored.id,
            mode=stored.mode,
            outcome=result.outcome,
            points=result.points,
            tries=stored.tries,
            hard_computer=side.duel.opponent in _HARD_LEVELS,
            for_boards=seat.ranked,
            finished_at=fixed_at,
        )
    )
