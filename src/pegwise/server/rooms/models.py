"""A change to a room or to its seats locks its sender, then the round under way, then the room."""

from datetime import datetime, timedelta
from typing import Literal

from django.db import models
from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from pegwise.server.games.models import RuleColumns
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.rounds.models import Round

MODE = "room"
MAX_PLAYERS = 200
# Up to this many, players see each other's clues.
SMALL_ROOM = 8
KEPT_UNUSED = timedelta(days=1)
KEPT_MONTHS = 13
KEPT_BRIEFLY = timedelta(days=30)
# After the last round, phones keep the final standings back for this long, unless the host shows them sooner.
WAIT_FOR_PODIUM = timedelta(minutes=3)
# A lesson that its teacher forgets to finish must not go on showing its pupils' names.
LONGEST_LESSON = timedelta(hours=12)
# Those who have gone count too, since the sheet keeps them.
MAX_SEATS = 5 * MAX_PLAYERS

Phase = Literal["lobby", "playing", "between", "finished"]
# A lesson begins with an absent seat for each pupil of its class.
Presence = Literal["absent", "in", "left", "removed", "barred"]


class Room(RuleColumns):
    code = models.CharField(max_length=6, unique=True)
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
    # The code of the room that "play again" moved everyone to.
    successor = models.CharField(max_length=6, default="")
    created_at = models.DateTimeField()
    podium_at = models.DateTimeField(null=True)
    # True for an older room, whose players were promised that it would be kept only 30 days.
    kept_briefly = models.BooleanField(default=False)
    # For a lesson, the id of its class. Only those who already have a seat can then come in.
    lesson_of = models.UUIDField(null=True, db_index=True, editable=False)
    # Null during a round, and for a lesson that has had one, which is deleted with its class.
    expires_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"room {self.code}"

    @cached_property
    def current(self) -> Round | None:
        """The round under way, or else the last one."""
        clause = "WHERE code = %s AND mode = %s AND number = %s"
        return statements.select_one(Round, clause, self.code, MODE, self.round) if self.round else None

    @property
    def all_rounds(self) -> QuerySet[Round]:
        return Round.objects.filter(code=self.code, mode=MODE)

    @property
    def rounds_ended(self) -> int:
        return self.round - (self.status == "playing")

    @property
    def is_open_lesson(self) -> bool:
        return (
            bool(self.lesson_of)
            and self.status != "finished"
            and clock.now() < self.created_at + LONGEST_LESSON
        )

    def expiry_after(self, round_end: datetime) -> datetime | None:
        if self.lesson_of:
            return None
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
    # Its standing after the rounds that have ended, which `playing.recount` keeps. Only those in have a rank.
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
