"""What a moderator sees of a player, a group or a room before deciding."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from pegwise.rules import Row
from pegwise.server.dailies.calendar import last_closed_day
from pegwise.server.games.models import StoredGame
from pegwise.server.groups.models import Group
from pegwise.server.moderation import in_rooms, luck
from pegwise.server.moderation.luck_flags import counts_for_luck
from pegwise.server.moderation.models import Action, Kind
from pegwise.server.players.codes import in_fours
from pegwise.server.players.models import Player
from pegwise.server.rankings.models import Result, Statistics
from pegwise.server.rankings.ratings.formula import Strength
from pegwise.server.rankings.ratings.models import Side
from pegwise.server.rankings.ratings.services import rating_of
from pegwise.server.rankings.services import statistics_of
from pegwise.server.rankings.statistics import average_tries
from pegwise.server.rooms.models import Room, Seat

GAMES_SHOWN = 10


class Score(NamedTuple):
    result: Result | Side
    # None for a race whose game is gone.
    tries: int | None
    rows: list[Row]
    seconds: int | None
    # When the winning guess was played; None unless the server drew the secret and it was cracked.
    codes_left: int | None


@dataclass(frozen=True)
class PlayerEvidence:
    player: Player
    # Of the games, counted from 0.
    page: int = 0

    @cached_property
    def statistics(self) -> Statistics:
        return statistics_of(self.player)

    @property
    def average_tries(self) -> float | None:
        return average_tries(self.statistics.wins_by_tries)

    @property
    def sanctions(self) -> list[str]:
        return [Kind(kind).label for kind in self.player.sanctions.split()]

    @property
    def history(self) -> QuerySet[Action]:
        return self.player.actions.select_related("original")

    @property
    def has_older_games(self) -> bool:
        shown = (self.page + 1) * GAMES_SHOWN
        return self.statistics.played > shown or self._sides[shown:].exists()

    @cached_property
    def strength(self) -> Strength:
        return rating_of(self.player)

    @cached_property
    def scores(self) -> list[Score]:
        return self._page_of(Result.objects.filter(player=self.player).order_by("-finished_at", "-pk"))

    @cached_property
    def races(self) -> list[Score]:
        return self._page_of(self._sides.select_related("race", "rival"))

    @property
    def _sides(self) -> QuerySet[Side]:
        return Side.objects.filter(player=self.player).order_by("-race")

    def _page_of(self, results: QuerySet[Result] | QuerySet[Side]) -> list[Score]:
        shown: list[Result | Side] = list(results[self.page * GAMES_SHOWN :][:GAMES_SHOWN])
        games = StoredGame.objects.in_bulk([result.game_id for result in shown])
        return [_score(result, games.get(result.game_id)) for result in shown]

    @property
    def kinds(self) -> list[Kind]:
        """What can be done now."""
        possible = [
            *([Kind.RENAME_PLAYER, Kind.HIDE_NICKNAME] if self.player.nickname else []),
            *([Kind.DELETE_SCORE] if self.statistics.played else []),
            *([Kind.REMOVE_RACE] if self._sides.filter(race__removed=False).exists() else []),
            *([Kind.RESET_SCORES] if self.statistics.played or self.strength.races else []),
            *(Kind.RESTRICT_DUELS, Kind.RESTRICT_GROUPS, Kind.RESTRICT_LEADERBOARDS, Kind.SUSPEND),
        ]
        return [kind for kind in possible if not self.player.is_under(kind)]


@dataclass(frozen=True)
class GroupEvidence:
    group: Group

    @property
    def code(self) -> str:
        return in_fours(self.group.code)

    @cached_property
    def members(self) -> list[Player]:
        return [
            membership.player for membership in self.group.memberships.select_related("player").order_by("pk")
        ]

    @property
    def history(self) -> QuerySet[Action]:
        return self.group.actions.select_related("original")

    @property
    def kinds(self) -> list[Kind]:
        return [Kind.RENAME_GROUP] if self.group.hidden else [Kind.RENAME_GROUP, Kind.HIDE_GROUP]


@dataclass(frozen=True)
class RoomEvidence:
    """It holds no secret and no guess: a moderator may be one of the players."""

    room: Room
    # The one whose name is in question.
    seat: Seat | None = None

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.room.seats.order_by("pk"))

    @property
    def successor(self) -> Room | None:
        return in_rooms.successor_of(self.room)

    @property
    def history(self) -> QuerySet[Action]:
        """The decisions about its subject are in that player's own file."""
        subject = self.seat.player_id if self.seat else self.room.host_id
        return self.room.actions.exclude(player=subject).select_related("original")

    @property
    def kinds(self) -> list[Kind]:
        if self.seat is None:
            return [Kind.CLOSE_ROOM] if in_rooms.can_be_closed(self.room) else []
        stays = self.seat.barred_by_moderator or self.seat.player_id == self.room.host_id
        return [Kind.RENAME_SEAT] if stays else [Kind.RENAME_SEAT, Kind.REMOVE_SEAT]


def _score(result: Result | Side, stored: StoredGame | None) -> Score:
    if stored is None:
        return Score(result, getattr(result, "tries", None), [], None, None)
    game = stored.game
    won = game.status == "won" and counts_for_luck(stored)
    codes_left = list(luck.shots(game))[-1].codes_left if won else None
    rows = [] if _is_open_daily(stored) else list(game.rows)
    return Score(result, len(game.rows), rows, stored.seconds, codes_left)


def _is_open_daily(stored: StoredGame) -> bool:
    """Its rows end on a secret that others are still after, and a moderator may be one of them."""
    return stored.day is not None and stored.day > last_closed_day(stored.mode)
