"""What costs a player most, from their latest games. It knows no database."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

Habit = Literal["contradictions", "weak_openings", "missed_wins"]

# A player's skill and insights are those of so many games, and there are none before the fifth.
WINDOW, LEAST_GAMES = 20, 5
_LEAST_SHOWING, _LEAST_SHARE = 3, 0.3
_LOSSES: dict[Habit, str] = {
    "contradictions": "contradiction_loss",
    "weak_openings": "opening_loss",
    "missed_wins": "missed_loss",
}


class Insight(NamedTuple):
    habit: Habit
    # In points of the player's skill.
    cost: float
    # The places of the games that show it, the costliest first.
    shown_by: list[int]


def skill_of(newest_first: Sequence[float]) -> float | None:
    return fmean(newest_first[:WINDOW]) if len(newest_first) >= LEAST_GAMES else None


def insights_of(newest_first: Sequence[object]) -> list[Insight]:
    """The costliest first. Each game has the losses of the solver's `Summary`."""
    games, found = newest_first[:WINDOW], []
    for habit, name in _LOSSES.items():
        losses: list[float] = [getattr(game, name) for game in games]
        showing = sorted((at for at, loss in enumerate(losses) if loss), key=lambda at: -losses[at])
        if len(games) >= LEAST_GAMES and len(showing) >= max(_LEAST_SHOWING, _LEAST_SHARE * len(games)):
            found.append(Insight(habit, fmean(losses), showing))
    return sorted(found, key=lambda insight: -insight.cost)
