"""A race is one round. These tables add the queue, and what a race knows of each of its people."""

from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q

from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.rounds.models import Entry

MODE = "race"
CLOCK = timedelta(minutes=4)
FIRST_ROW_WITHIN = timedelta(seconds=45)
WAIT_AFTER_NO_ROW = timedelta(minutes=1)


class Waiter(models.Model):
    """A place in the queue. Whoever adds or takes one holds its player."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    rating = models.IntegerField()
    since = models.DateTimeField()
    asked_at = models.DateTimeField()
    # The code of a friend's invite, or after "Again" of the last race. Two who give the same code are paired.
    after = models.CharField(max_length=6, default="")
    # That last race's rival, and until when nobody else is accepted.
    rival_id = models.BigIntegerField(null=True)
    rival_until = models.DateTimeField(null=True)

    def wants_only_rival(self, now: datetime) -> bool:
        return self.rival_until is not None and now < self.rival_until


class Invite(models.Model):
    """A link to race its sender, which one person can take. It is deleted as their race starts."""

    code = models.CharField(max_length=6, primary_key=True)
    sender = models.OneToOneField(Player, models.CASCADE, related_name="+")
    taker = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    def friend_of(self, player: Player | None) -> Player | None:
        return self.taker if player == self.sender else self.sender


class Racer(models.Model):
    """A person's side of a race."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="+")
    # As the race began.
    rating = models.IntegerField()
    provisional = models.BooleanField()
    # Whether they have read the race, and so know whom they face.
    arrived = models.BooleanField(default=False)
    # Why it was called off, if it was. Otherwise its outcome is on the game.
    called_off = models.CharField(max_length=20, default="")
    # Until when it keeps them out of the queue.
    wait_until = models.DateTimeField(null=True)
    # Against the computer, which plays its whole game before the start: its level, and its rows. Each row is
    # a code and the milliseconds from the start to it. The end of the race drops those not yet reached.
    computer_level = models.CharField(max_length=7, default="")
    computer_rows = models.JSONField(default=list)

    class Meta:
        indexes = (
            models.Index(
                fields=["wait_until"], condition=Q(wait_until__isnull=False), name="racers_kept_out"
            ),
        )

    @property
    def game(self) -> StoredGame:
        return self.entry.game

    @property
    def player(self) -> Player:
        return self.entry.player

    @property
    def outcome(self) -> str:
        return "" if self.called_off else self.game.outcome


class Uptime(models.Model):
    """A stretch of time for which one process is known to have run."""

    since = models.DateTimeField(unique=True)
    until = models.DateTimeField()
