"""Fixes each side's outcome as soon as the two games allow, and awards it once."""

from datetime import datetime

from pegwise.rules import duel_result
from pegwise.server.duels.sides import Side
from pegwise.server.games.hooks import Award

_HARD_LEVELS = ("hard", "perfect")


def decide(sides: list[Side], now: datetime) -> list[Award]:
    """Bring a locked duel and its seats up to date, and give what its games have newly earned."""
    awards = []
    for side in sides:
        seat, stored = side.seat, side.seat.game
        if stored is None:
            continue
        if award := None if stored.outcome else _award(side, now):
            awards.append(award)
            side.duel.end_no_sooner_than(award.at)
        if (award or stored.outcome) and stored.finished_at and not seat.finished:
            seat.finished = True
            seat.save(update_fields=["finished"])
    return awards


def _award(side: Side, now: datetime) -> Award | None:
    stored = side.seat.game
    assert stored is not None
    i_quit, they_quit = side.quit_at, side.rival.quit_at
    they_quit_first = bool(i_quit and they_quit and they_quit < i_quit)
    result = duel_result(side.game, side.rival.game, they_quit_first=they_quit_first)
    if result is None:
        return None
    # A deadline that is settled late still counts from when it passed: streaks and weeks depend on it.
    fixed_at = i_quit or (max(they_quit, stored.finished_at) if they_quit and stored.finished_at else now)
    hard_computer = side.duel.opponent in _HARD_LEVELS
    return Award(stored.pk, result.points, fixed_at, result.outcome, hard_computer, side.seat.ranked)
