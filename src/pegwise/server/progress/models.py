from django.db import models
from django.db.models import Q

from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player

UNSOLVED_MISS = Q(missed_row__isnull=False, missed_solved=False)


class Summary(models.Model):
    """The solver's figures for a game that has ended."""

    game = models.OneToOneField(StoredGame, models.CASCADE, primary_key=True, related_name="+")
    # Copies of the game's, so that an index gives a player's latest.
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    finished_at = models.DateTimeField()
    skill = models.FloatField()
    luck = models.FloatField()
    opening_loss = models.FloatField()
    contradiction_loss = models.FloatField()
    missed_loss = models.FloatField()
    missed_row = models.SmallIntegerField(null=True)
    # True once the player has found, as a puzzle, the code that they missed.
    missed_solved = models.BooleanField(default=False)

    class Meta:
        indexes = (
            models.Index(fields=["player", "finished_at"], name="summaries_of_player"),
            models.Index(fields=["player", "finished_at"], condition=UNSOLVED_MISS, name="unsolved_misses"),
        )
