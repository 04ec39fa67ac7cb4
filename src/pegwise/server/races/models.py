"""A race is a room, which holds its seats and games. These tables add the rest, and go when the room does."""

from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q

from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.rooms.models import Entry, Room

MODE = "race"
SECONDS = 240
FIRST_ROW_WITHIN = timedelta(seconds=45)
WAIT_AFTER_NO_ROW = timedelta(minutes=1)


class Waiter(models.Model):
    """A place in the queue. Whoever adds or takes one holds its player."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    rating = models.IntegerField()
    since = models.DateTimeField()
    asked_at = models.DateTimeField()
    # For Again: the code of the last race, and until when only its rival will do.
    after = models.CharField(max_length=6, default="")
    rival_id = models.BigIntegerField(null=True)
    rival_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"player {self.player_id}, waiting"

    def wants_only_rival(self, now: datetime) -> bool:
        return self.rival_until is not None and now < self.rival_until


class Racer(models.Model):
    """A person's side of a race."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="+")
    # As the race began.
    rating = models.IntegerField()
    provisional = models.BooleanField()
    # Whether they have read the race, and so know whom they face.
    arrived = models.BooleanField(default=False)
    # Once it has ended, one of these two is set.
    outcome = models.CharField(max_length=4, default="")
    called_off = models.CharField(max_length=20, default="")
    wait_until = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            models.Index(
                fields=["wait_until"], condition=Q(wait_until__isnull=False), name="racers_kept_out"
            ),
        )

    def __str__(self) -> str:
        return f"racer of game {self.pk}"

    @property
    def game(self) -> StoredGame:
        return self.entry.game

    @property
    def player(self) -> Player:
        return self.entry.seat.player


class Computer(models.Model):
    """Its whole game, played before the start. The clock says how much of it has happened."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="+")
    level = models.CharField(max_length=7)
    # Each is a code, and the milliseconds from the start to it. The race's end drops those not yet played.
    rows = models.JSONField()

    def __str__(self) -> str:
        return f"{self.level} computer"


class Uptime(models.Model):
    """A stretch of time for which one process is known to have run."""

    since = models.DateTimeField(unique=True)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"running since {self.since}"
