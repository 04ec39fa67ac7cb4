"""A change to a round locks its players if it needs them, then the round, then its owner, then its games."""

from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q

from pegwise.server.games.models import SECRET_LENGTH, RuleColumns, StoredGame
from pegwise.server.infra import clock
from pegwise.server.players.models import Player

COUNTDOWN = timedelta(seconds=3)
MILLISECOND = timedelta(milliseconds=1)


class Round(RuleColumns):
    """Its owner, such as a room, is named by `mode` and `code`, and may have several rounds under way."""

    mode = models.CharField(max_length=20)
    code = models.CharField(max_length=6)
    number = models.SmallIntegerField()
    secret = models.CharField(max_length=SECRET_LENGTH)
    starts_at = models.DateTimeField()
    # When its clock runs out, if it has one.
    ends_at = models.DateTimeField(null=True)
    # When it will end unless someone moves. Exactly one of these two is set.
    deadline = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    # While this is set, its clock stands still and nobody can guess.
    paused_at = models.DateTimeField(null=True)
    # Outages up to this instant have been given back to its clock.
    made_up_until = models.DateTimeField(null=True)
    # The ids of the players who are told of each move. Its owner keeps the list, so that a guess reads none.
    watchers = models.JSONField(default=list)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["code", "mode", "number"], name="one_round"),)
        indexes = (
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="round_deadlines"),
            models.Index(fields=["mode", "ended_at"], name="rounds_by_end"),
        )

    def is_overdue(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= now

    def starts_too_far_ahead(self, now: datetime) -> bool:
        """True if it starts later than the count of three explains, so the clock was set back."""
        return self.ended_at is None and self.starts_at > now + COUNTDOWN + clock.SKEW

    def elapsed(self, at: datetime) -> int:
        """In milliseconds since its start."""
        return (at - self.starts_at) // MILLISECOND


class Entry(models.Model):
    """A player's game in a round."""

    game = models.OneToOneField(StoredGame, models.CASCADE, primary_key=True, related_name="+")
    round = models.ForeignKey(Round, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # False while the player is away, as after leaving a room. They can't guess, and nobody waits for them.
    present = models.BooleanField(default=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["round", "player"], name="one_entry_in_a_round"),)
