from datetime import timedelta
from uuid import uuid4

from django.db import models
from django.db.models import Q, QuerySet

from pegwise.server.games.models import RuleColumns
from pegwise.server.groups.models import Group
from pegwise.server.infra import clock
from pegwise.server.players.models import Player
from pegwise.server.rounds.models import Round

CUP, HOMEWORK = "cup", "homework"
MOST_CODES = 10
PUZZLE_ATTEMPTS = 3
# From when homework is set. Its deadline can be moved within this time.
LONGEST_HOMEWORK = timedelta(days=60)


class Set(RuleColumns):
    """Each of its codes is a round, and all of them end at `due`."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    # These two name its rounds.
    mode = models.CharField(max_length=20)
    code = models.CharField(max_length=6, unique=True)
    codes = models.SmallIntegerField()
    # For puzzles, the codes of each one's rows.
    puzzles = models.JSONField(default=list)
    created_at = models.DateTimeField()
    due = models.DateTimeField()
    # A cup is for the members of its group. Homework is for its assignees, and its owner sees everything.
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="+")
    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    # True for a cup until its placings have been stored.
    awaits_result = models.BooleanField(default=False)

    class Meta:
        indexes = (models.Index(fields=["due"], condition=Q(awaits_result=True), name="cups_to_close"),)

    @property
    def rounds(self) -> QuerySet[Round]:
        return Round.objects.filter(mode=self.mode, code=self.code)

    @property
    def is_open(self) -> bool:
        return clock.now() < self.due


class Assignee(models.Model):
    set = models.ForeignKey(Set, models.CASCADE, related_name="assignees", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["set", "player"], name="one_assignee"),)


class Placing(models.Model):
    """Where a player finished in a cup that has closed."""

    set = models.ForeignKey(Set, models.CASCADE, related_name="placings", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    rank = models.SmallIntegerField()
    tries = models.SmallIntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["set", "player"], name="one_placing"),)
