"""Reading a player's summarised games. One that a room still withholds shows nowhere."""

from datetime import datetime, timedelta
from typing import NamedTuple, cast
from uuid import UUID

from django.db.models import QuerySet

from pegwise.server.games import services as games
from pegwise.server.games.hooks import hooks_by_kind, is_withheld
from pegwise.server.games.models import UNSOLVED_MISS, StoredGame
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.progress.insights import LEAST_GAMES, WINDOW, skill_of

GRAPH_GAMES = 500
_GRAPH_POINTS = 60
_WEEK = timedelta(days=7)


class Point(NamedTuple):
    # How many games came after it.
    back: int
    skill: float
    at: datetime


def summarised(player: Player) -> QuerySet[StoredGame]:
    return _shown(player).filter(finished_at__isnull=False, skill__isnull=False).order_by("-finished_at")


def missed_wins(player: Player) -> QuerySet[StoredGame]:
    return _shown(player).filter(UNSOLVED_MISS).order_by("-finished_at")


def latest_skills(player: Player, count: int) -> list[tuple[float, datetime]]:
    """With when each game ended, newest first."""
    found = summarised(player).values_list("skill", "finished_at")[:count]
    return cast("list[tuple[float, datetime]]", list(found))


def graph(player: Player) -> list[Point]:
    """The player's skill as it was after some of their latest games, oldest first."""
    latest = latest_skills(player, GRAPH_GAMES + WINDOW - 1)
    skills, count = [skill for skill, _ in latest], min(GRAPH_GAMES, len(latest) - LEAST_GAMES + 1)
    places = {step * (count - 1) // (_GRAPH_POINTS - 1) for step in range(_GRAPH_POINTS if count > 0 else 0)}
    return [
        Point(back, skill_of(skills[back : back + WINDOW]) or 0, latest[back][1])
        for back in sorted(places, reverse=True)
    ]


def ended_game(player: Player, game_id: UUID) -> StoredGame:
    stored = games.find(player, game_id)
    if stored.finished_at is None or is_withheld(stored):
        raise ProblemError(409, "game_in_progress", "a game has a skill once it, and its round, have ended")
    if not stored.guesses:
        raise ProblemError(409, "no_rows", "a game with no guess has no skill")
    return stored


def is_best_of_week(player: Player, stored: StoredGame) -> bool:
    """Whether it beats each of several games in the seven days before it."""
    assert stored.finished_at is not None
    week = summarised(player).filter(finished_at__range=(stored.finished_at - _WEEK, stored.finished_at))
    others = week.exclude(pk=stored.pk)
    return not others.filter(skill__gte=stored.skill).exists() and others[LEAST_GAMES - 2 :].exists()


@transactional
def solve_missed_win(player: Player, game_id: UUID, code: str) -> None:
    stored = ended_game(lock_player(player), game_id)
    if stored.missed_row is None:
        raise ProblemError(404, "not_found", "this game has no missed win")
    if stored.game.rules.board.check_guess(code) != stored.secret:
        raise ProblemError(422, "wrong_answer", "this is not the one code that was left", field="code")
    StoredGame.objects.filter(pk=game_id).update(missed_solved=True)


def _shown(player: Player) -> QuerySet[StoredGame]:
    withheld = [stored.pk for hooks in hooks_by_kind().values() for stored in hooks.withheld(player)]
    return StoredGame.objects.filter(player=player).exclude(pk__in=withheld)
