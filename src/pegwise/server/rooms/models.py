"""A change to a room, to its seats or to its games locks its sender, then the room, and only then a game."""

from datetime import datetime, timedelta
from typing import Literal

from django.db import models
from django.db.models import Q

from pegwise.server.games.models import StoredGame
from pegwise.server.games.rule_columns import SECRET_LENGTH, RuleColumns
from pegwise.server.infra import clock
from pegwise.server.players.models import Player

MODE = "room"
MAX_PLAYERS = 200
# Up to this many, players see each other's clues.
SMALL_ROOM = 8
COUNTDOWN = timedelta(seconds=3)
# How long a round with no clock waits for a guess.
PATIENCE = timedelta(days=1)
KEPT_UNUSED = timedelta(days=1)
KEPT_MONTHS = 13
KEPT_BRIEFLY = timedelta(days=30)
# After the last round, phones keep the final standings back for this long, unless the host shows them sooner.
WAIT_FOR_PODIUM = timedelta(minutes=3)
# Those who have gone count too, since the sheet keeps them.
MAX_SEATS = 5 * MAX_PLAYERS

Phase = Literal["lobby", "playing", "between", "finished"]
Presence = Literal["in", "left", "removed", "barred"]


class Room(RuleColumns):
    code = models.CharField(max_length=6, unique=True)
    # Of its games. It has its line in `plugins.ROOM_FORMATS`.
    mode = models.CharField(max_length=20, default=MODE)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    title = models.CharField(max_length=40, default="")
    rounds = models.SmallIntegerField()
    # Each round's clock, if it has one.
    seconds = models.SmallIntegerField(null=True)
    host_plays = models.BooleanField()
    shows_ranking = models.BooleanField()
    locked = models.BooleanField(default=False)
    # By a moderator. Its status is then "finished".
    closed = models.BooleanField(default=False)
    status = models.CharField(max_length=8, default="lobby")
    # The round under way, or else the last one; 0 in the lobby.
    round = models.SmallIntegerField(default=0)
    secret = models.CharField(max_length=SECRET_LENGTH, default="")
    starts_at = models.DateTimeField(null=True)
    # When the round under way ends by itself, unless someone moves. Its format says.
    deadline = models.DateTimeField(null=True)
    # The code of the room that "play again" moved everyone to.
    successor = models.CharField(max_length=6, default="")
    created_at = models.DateTimeField()
    podium_at = models.DateTimeField(null=True)
    # True for a race, and for a room whose players were promised that it would be kept 30 days.
    kept_briefly = models.BooleanField(default=False)
    # Null during a round.
    expires_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        indexes = (
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="rounds_under_way"),
        )

    def __str__(self) -> str:
        return f"room {self.code}"

    @property
    def ends_at(self) -> datetime | None:
        return self.starts_at + timedelta(seconds=self.seconds) if self.starts_at and self.seconds else None

    @property
    def rounds_ended(self) -> int:
        return self.round - (self.status == "playing")

    def is_overdue(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= now

    def starts_too_far_ahead(self, now: datetime) -> bool:
        """True if its round starts later than a count of three explains, so the clock was set back."""
        return (
            self.status == "playing"
            and self.starts_at is not None
            and self.starts_at > now + COUNTDOWN + clock.SKEW
        )

    def expiry_after(self, round_end: datetime) -> datetime:
        return round_end + KEPT_BRIEFLY if self.kept_briefly else clock.add_months(round_end, KEPT_MONTHS)

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


class Seat(models.Model):
    """A player in a room. It stays when they go, for the sheet and for their return."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=20)
    # The same for names that differ only by case or spaces.
    name_key = models.CharField(max_length=200)
    presence = models.CharField(max_length=7, default="in")
    # The host can't lift such a bar.
    barred_by_moderator = models.BooleanField(default=False)
    # Its standing after the rounds that have ended, which `closing.recount` keeps. Only those in have a rank.
    points = models.IntegerField(default=0)
    rank = models.SmallIntegerField(null=True)
    # A copy, which `moderation` keeps, of the names that were taken from it.
    removed_names = models.JSONField(default=list, editable=False)
    joined_at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_in_a_room"),
            models.UniqueConstraint(
                fields=["room", "name_key"], condition=Q(presence="in"), name="one_name_in_a_room"
            ),
        )

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    """A seat's game in one round. A seat that was not there for a round has none."""

    game = models.OneToOneField(StoredGame, models.CASCADE, primary_key=True, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="entries", db_index=False)
    round = models.SmallIntegerField()
    points = models.IntegerField(default=0)
    # From the round's start until the player's last move: a guess, or giving up.
    milliseconds = models.BigIntegerField(null=True)

    class Meta:
        verbose_name_plural = "entries"
        constraints = (models.UniqueConstraint(fields=["seat", "round"], name="one_game_in_a_round"),)

    def __str__(self) -> str:
        return f"round {self.round} of seat {self.seat_id}"
