from datetime import datetime, timedelta
from uuid import uuid4

from django.db import models
from django.db.models import Q

from pegwise.server.games.models import SECRET_LENGTH, RuleColumns, StoredGame
from pegwise.server.players.handles import NO_ROOM
from pegwise.server.players.models import Player

ONLINE = "online"
ONLINE_MODE, COMPUTER_MODE = "duel-online", "duel-computer"
# How long an invite stays open, and how long a game may go untouched.
PATIENCE = timedelta(days=7)


class Duel(RuleColumns):
    id = models.UUIDField(primary_key=True, default=uuid4)
    # "online", or the computer's level.
    opponent = models.CharField(max_length=10)
    invite = models.CharField(max_length=6, null=True, blank=True, unique=True)
    # Exactly one of the two is set.
    expires_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    # Called off, and so no game: an invite that was withdrawn or declined, or a paused duel that was closed.
    cancelled = models.BooleanField(default=False)
    declined = models.BooleanField(default=False)
    # When its latest outcome was fixed, or it was closed. Playing on after a loss doesn't move it.
    ended_at = models.DateTimeField(null=True)
    # It is unique, so two requests for a rematch make only one duel.
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    is_challenge = models.BooleanField(default=False)
    # The room where its players met, whose names they go by. No foreign key, as it outlives the room.
    room = models.BigIntegerField(default=NO_ROOM)

    class Meta:
        indexes = (
            models.Index(
                fields=["expires_at"], condition=Q(expires_at__isnull=False), name="invites_by_expiry"
            ),
        )

    @property
    def mode(self) -> str:
        return ONLINE_MODE if self.opponent == ONLINE else COMPUTER_MODE

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now

    def end_no_sooner_than(self, at: datetime) -> None:
        # In the database, as each seat reads its own copy of the duel.
        Duel.objects.filter(Q(ended_at=None) | Q(ended_at__lt=at), pk=self.pk).update(ended_at=at)


class Seat(models.Model):
    """One side of a duel. The computer and a deleted player have no `player`, and no `game`."""

    duel = models.ForeignKey(Duel, models.CASCADE, related_name="seats", db_index=False)
    # It is unique within the duel, so a third seat can't exist.
    is_creator = models.BooleanField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, db_index=False)
    # What the other side must crack. Empty for someone who has yet to accept an offer.
    secret = models.CharField(max_length=SECRET_LENGTH, default="")
    game = models.OneToOneField(StoredGame, models.SET_NULL, null=True)
    # The moves of a side that has no `game`: its guesses, when it was cut short, and whether by its deadline.
    guesses = models.TextField(default="")
    quit_at = models.DateTimeField(null=True)
    timed_out = models.BooleanField(default=False)
    # What is left of its game's 7 days while the duel is paused; the game then has no deadline.
    seconds_left = models.IntegerField(null=True)
    # Whether its points count for leaderboards.
    ranked = models.BooleanField(default=True)
    # Its game has ended and its outcome is fixed; a copy, so that an index finds the others.
    finished = models.BooleanField(default=False)
    # When its duel started; until then, when the invite was made.
    dated_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["duel", "is_creator"], name="two_seats"),)
        indexes = (models.Index(fields=["player", "finished", "dated_at"], name="seats_of_player"),)


class Meeting(models.Model):
    """The outcome of a duel between two players who both still exist. It is a copy, to count scores fast."""

    duel = models.OneToOneField(Duel, models.CASCADE, primary_key=True, related_name="+")
    creator = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    taker = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    room = models.BigIntegerField()
    # Each is empty until it is fixed. They need not mirror each other: who quits loses, even to a draw.
    creator_outcome = models.CharField(max_length=4)
    taker_outcome = models.CharField(max_length=4)

    class Meta:
        indexes = (
            models.Index(fields=["creator", "taker", "room", "creator_outcome"], name="meetings_created"),
            models.Index(fields=["taker", "creator", "room", "taker_outcome"], name="meetings_taken"),
        )


class ChallengeRefusal(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")


class Block(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # It holds under any name, but shows only under the one that was blocked: that of this room, if any.
    room = models.BigIntegerField(default=NO_ROOM)
    created_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "blocked", "room"], name="one_block"),)
