from typing import Literal
from uuid import uuid4

from django.db import models

from pegwise.server.players.models import Player

Kind = Literal["result", "challenge", "rematch", "turn"]
SetKind = Literal["homework", "cup"]


class Alert(models.Model):
    """It holds no name and no text: those are read when it is shown. Once seen, it is deleted."""

    # New each time it is raised, so that having seen an earlier one does not clear it.
    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=10)
    # The id of its duel, or of its set.
    subject = models.UUIDField()
    raised_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "subject"], name="one_alert_per_subject"),)
