"""What costs a player most, from their latest games. It knows no database."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import fmean
from typing import Literal, NamedTuple, cast
from uuid import UUID

from pegwise.server.games import services as games
from pegwise.server.games.hooks import is_withheld, withheld_games
from pegwise.server.games.models import PLAYED_OUT, StoredGame
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.progress.models import UNSOLVED_MISS, Summary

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


# With when each game ended, newest first.
Skills = list[tuple[float, datetime]]

_GRAPH_GAMES = 500
_GRAPH_POINTS = 60
_WEEK = timedelta(days=7)


class Point(NamedTuple):
    # How many games came after it.
    back: int
    skill: float
    at: datetime


class History:
    """A player's summaries, newest first. Make only one in a request, since that runs queries."""

    def __init__(self, player: Player) -> None:
        own = Summary.objects.filter(player=player).order_by("-finished_at")
        self.summarised = own.exclude(game__in=withheld_games(player))
        # One good row and Give up must not make a skill of 100.
        self.counted = self.summarised.filter(game__end_reason__in=PLAYED_OUT)
        self.missed_wins = self.summarised.filter(UNSOLVED_MISS)

    def skills(self, count: int = _GRAPH_GAMES + WINDOW - 1) -> Skills:
        return cast("Skills", list(self.counted.values_list("skill", "finished_at")[:count]))

    def is_best_of_week(self, stored: StoredGame, skill: float) -> bool:
        """Whether it beats each of several games in the seven days before it."""
        assert stored.finished_at is not None
        if stored.cut_short:
            return False
        week = self.counted.filter(finished_at__range=(stored.finished_at - _WEEK, stored.finished_at))
        others = week.exclude(pk=stored.pk)
        return not others.filter(skill__gte=skill).exists() and others[LEAST_GAMES - 2 :].exists()


def graph(latest: Skills) -> list[Point]:
    """The player's skill as it was after some of their latest games, oldest first."""
    skills, count = [skill for skill, _ in latest], min(_GRAPH_GAMES, len(latest) - LEAST_GAMES + 1)
    places = {step * (count - 1) // (_GRAPH_POINTS - 1) for step in range(_GRAPH_POINTS if count > 0 else 0)}
    return [
        Point(back, skill_of(skills[back : back + WINDOW]) or 0, latest[back][1])
        for back in sorted(places, reverse=True)
    ]


def ended_game(player: Player, game_id: UUID) -> StoredGame:
    stored = games.find(player, game_id)
    if stored.finished_at is None or is_withheld(stored):
        raise ProblemError(409, "game_in_progress", "a game has a skill once it, and its round, have ended")
    if stored.given:
        raise ProblemError(409, "no_rows", "a puzzle has no skill", rule="puzzle")
    if not stored.guesses:
        raise ProblemError(409, "no_rows", "a game with no guess has no skill")
    return stored


@transactional
def solve_missed_win(player: Player, game_id: UUID, code: str) -> None:
    stored = ended_game(lock_player(player), game_id)
    summary = Summary.objects.filter(game=stored, missed_row__isnull=False)
    if not summary.exists():
        raise ProblemError(404, "not_found", "this game has no missed win")
    if stored.game.rules.board.check_guess(code) != stored.secret:
        raise ProblemError(422, "wrong_answer", "this is not the one code that was left", field="code")
    summary.update(missed_solved=True)
