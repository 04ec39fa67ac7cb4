"""Results and skipped days are the facts. The other tables are derived from them, and can be rebuilt."""

from django.db import models
from django.db.models import Q

from pegwise.server.players.models import Player


class Result(models.Model):
    """One game that counts for points, or one side of a duel."""

    player = models.ForeignKey(Player, models.CASCADE)
    # No foreign key: games are above this app. It is unique, so a game can't count twice.
    game_id = models.UUIDField(unique=True)
    mode = models.CharField(max_length=20)
    # won, lost or draw
    outcome = models.CharField(max_length=4)
    points = models.IntegerField()
    tries = models.SmallIntegerField()
    # The day and the time taken, for a Daily challenge.
    day = models.DateField(null=True)
    seconds = models.IntegerField(null=True)
    # Against the Hard or the Perfect computer.
    hard_computer = models.BooleanField(default=False)
    for_streaks = models.BooleanField(default=True)
    for_boards = models.BooleanField(default=True)
    finished_at = models.DateTimeField()


class SkippedDay(models.Model):
    """A date that a change of time zone took from a player, and that doesn't break their daily streak."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    day = models.DateField()
    # When they travelled. Null where a first zone or a merge took the date, which is not rationed.
    travelled_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "day"], name="one_skipped_day"),)


class Statistics(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    played = models.IntegerField(default=0)
    points = models.BigIntegerField(default=0)
    best_score = models.IntegerField(default=0)
    # Wins on try 1, on try 2…
    wins_by_tries = models.JSONField(default=list)
    duel_wins = models.IntegerField(default=0)
    hard_computer_wins = models.IntegerField(default=0)
    streak = models.IntegerField(default=0)
    best_streak = models.IntegerField(default=0)
    # When the last result that counts for the win streak came.
    streak_at = models.DateTimeField(null=True)
    # The run that ends on `last_daily`, however long ago that is.
    daily_streak = models.IntegerField(default=0)
    best_daily_streak = models.IntegerField(default=0)
    last_daily = models.DateField(null=True)


class Standing(models.Model):
    """A player's place on one leaderboard. `region` and `listed` are copies, for an index to order by."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    leaderboard = models.CharField(max_length=20, db_column="board")
    # Higher is better.
    score = models.BigIntegerField()
    points = models.BigIntegerField()
    region = models.CharField(max_length=2)
    listed = models.BooleanField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "leaderboard"], name="one_standing"),)
        indexes = (
            models.Index(
                fields=["leaderboard", "-score", "player"], condition=Q(listed=True), name="world_order"
            ),
            models.Index(
                fields=["leaderboard", "region", "-score", "player"],
                condition=Q(listed=True),
                name="region_order",
            ),
        )


class Bucket(models.Model):
    """How many listed players have a score in one range: see `histogram`."""

    leaderboard = models.CharField(max_length=20, db_column="board")
    # Empty for the world.
    region = models.CharField(max_length=2)
    node = models.BigIntegerField()
    count = models.IntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["leaderboard", "region", "node"], name="one_bucket"),)
