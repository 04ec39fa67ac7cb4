"""Reading a player's summarised games. One that a room still withholds shows nowhere."""

from datetime import datetime, timedelta
from typing import NamedTuple, cast
from uuid import UUID

from pegwise.server.games import services as games
from pegwise.server.games.hooks import hooks_by_kind, is_withheld
from pegwise.server.games.models import PLAYED_OUT, UNSOLVED_MISS, StoredGame
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.progress.insights import LEAST_GAMES, WINDOW, skill_of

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
    """A player's games, newest first. Make one for a request: finding those withheld is its dearest part."""

    def __init__(self, player: Player) -> None:
        withheld = [stored.pk for hooks in hooks_by_kind().values() for stored in hooks.withheld(player)]
        shown = StoredGame.objects.filter(player=player).exclude(pk__in=withheld).order_by("-finished_at")
        self.summarised = shown.filter(finished_at__isnull=False, skill__isnull=False)
        # One good row and Give up must not make a skill of 100.
        self.counted = self.summarised.filter(end_reason__in=PLAYED_OUT)
        self.missed_wins = shown.filter(UNSOLVED_MISS)

    def skills(self, count: int = _GRAPH_GAMES + WINDOW - 1) -> Skills:
        return cast("Skills", list(self.counted.values_list("skill", "finished_at")[:count]))

    def is_best_of_week(self, stored: StoredGame) -> bool:
        """Whether it beats each of several games in the seven days before it."""
        assert stored.finished_at is not None
        if stored.cut_short:
            return False
        week = self.counted.filter(finished_at__range=(stored.finished_at - _WEEK, stored.finished_at))
        others = week.exclude(pk=stored.pk)
        return not others.filter(skill__gte=stored.skill).exists() and others[LEAST_GAMES - 2 :].exists()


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
    if not stored.guesses:
        raise ProblemError(409, "no_rows", "a game with no guess has no skill")
    return stored


@transactional
def solve_missed_win(player: Player, game_id: UUID, code: str) -> None:
    stored = ended_game(lock_player(player), game_id)
    if stored.missed_row is None:
        raise ProblemError(404, "not_found", "this game has no missed win")
    if stored.game.rules.board.check_guess(code) != stored.secret:
        raise ProblemError(422, "wrong_answer", "this is not the one code that was left", field="code")
    StoredGame.objects.filter(pk=game_id).update(missed_solved=True)
