"""A race's outcome, and whether it counts, are the facts. Every other number here is derived from them."""

from django.db import models
from django.db.models import Q

from pegwise.server.players.models import Player
from pegwise.server.rankings.ratings.formula import Strength

# The sides of races that move ratings.
COUNTED = Q(race__unrated="", race__removed=False)


class Measured(models.Model):
    """A `Strength`, stored."""

    mean = models.IntegerField()
    doubt = models.IntegerField()
    races = models.IntegerField()

    class Meta:
        abstract = True

    @property
    def strength(self) -> Strength:
        return Strength(self.mean, self.doubt, self.races)

    @strength.setter
    def strength(self, strength: Strength) -> None:
        self.mean, self.doubt, self.races = strength


class Rating(Measured):
    """A player's current rating.

    After a deletion, a merge or a reset it stays with no player, since its rivals' ratings are rebuilt from
    it.
    """

    player = models.OneToOneField(Player, models.SET_NULL, null=True, related_name="+")
    # Set while it has a place on the leaderboard.
    ranked_until = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            models.Index(fields=["ranked_until"], condition=Q(ranked_until__isnull=False), name="ranked"),
        )


class RatedRace(models.Model):
    """A finished race between two people, which outlives its room. Ids give the order of a replay."""

    finished_at = models.DateTimeField()
    # Why it moves no rating, or empty: one of `services.Unrated`, or "merged" once its players are one.
    unrated = models.CharField(max_length=12, default="")
    # By a moderator, or by a merge of its two players. It then counts for nothing, not even a running score.
    removed = models.BooleanField(default=False)
    # Its numbers may no longer follow from those before: see `rebuilding`.
    stale = models.BooleanField(default=False)

    class Meta:
        indexes = (models.Index(fields=["id"], condition=Q(stale=True), name="stale_races"),)

    @property
    def counts(self) -> bool:
        return not (self.unrated or self.removed)


class Side(Measured):
    """One player's half of a race, with their strength after it."""

    race = models.ForeignKey(RatedRace, models.CASCADE, related_name="sides")
    rating = models.ForeignKey(Rating, models.CASCADE, db_index=False, related_name="sides")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, db_index=False, related_name="+")
    rival = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    # No foreign key, as it outlives the game. It is unique, so a race can't count twice.
    game_id = models.UUIDField(unique=True, null=True)
    # won, lost or draw
    outcome = models.CharField(max_length=4)
    rating_before = models.IntegerField()

    class Meta:
        indexes = (
            models.Index(fields=["rating", "race"], name="races_of_a_rating"),
            models.Index(fields=["rating", "races"], name="rating_graph"),
            models.Index(fields=["player", "rival", "race"], name="races_between_two"),
        )

    @property
    def change(self) -> int:
        return self.mean - self.rating_before

    @property
    def rating_after(self) -> int:
        return self.mean
