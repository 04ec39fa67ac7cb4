"""A duel is two games and a pure function of them."""

from dataclasses import dataclass
from typing import Literal

from pegwise.rules.clue import Row
from pegwise.rules.game import Game
from pegwise.rules.points import points

Outcome = Literal["won", "lost", "draw"]


@dataclass(frozen=True, slots=True)
class DuelResult:
    """One side's outcome, and the points that it pays."""

    outcome: Outcome
    points: int


def duel_result(mine: Game, theirs: Game, *, they_quit_first: bool = False) -> DuelResult | None:
    """My result, or None while either game can still change it.

    To give up or run out of time is to quit. `they_quit_first` matters only when both have.
    """
    outcome = _outcome(mine, theirs, they_quit_first)
    if outcome is None:
        return None
    return DuelResult(outcome, 0 if outcome == "lost" else points(mine, duel_bonus=outcome == "won"))


def visible_rows(mine: Game, theirs: Game) -> tuple[Row, ...]:
    """The opponent's rows that I may see: as many as my own, and all of them once my game has ended."""
    return theirs.rows[: mine.tries] if mine.status == "playing" else theirs.rows


def _outcome(mine: Game, theirs: Game, they_quit_first: bool) -> Outcome | None:
    if mine.cut_short:
        return "draw" if theirs.cut_short and they_quit_first else "lost"
    if theirs.status == "won":
        if mine.status == "won" and mine.tries <= theirs.tries:
            return "draw" if mine.tries == theirs.tries else "won"
        return "lost" if mine.tries >= theirs.tries else None
    if mine.status == "won":
        return "won" if theirs.status == "lost" or theirs.tries >= mine.tries else None
    return "draw" if mine.status == theirs.status == "lost" else None
