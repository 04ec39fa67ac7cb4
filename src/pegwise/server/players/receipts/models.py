from django.db import models

from pegwise.server.players.models import Player


class Receipt(models.Model):
    """A change that came with a key, and succeeded. It is written in the transaction that made the change."""

    # A hash of the key and of who sent it.
    digest = models.CharField(max_length=64, primary_key=True)
    # A hash of what was asked, passwords left out.
    request = models.CharField(max_length=64)
    # With no constraint, a receipt takes no lock on its player.
    player = models.ForeignKey(Player, models.CASCADE, null=True, db_constraint=False)
    # JSON; empty where the answer held credentials, which are never kept.
    answer = models.TextField(default="")
    created_at = models.DateTimeField(db_index=True)
