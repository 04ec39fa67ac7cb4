from django.db import models

from pegwise.server.games.models import SECRET_LENGTH


class Daily(models.Model):
    """One mode's secret for one day, drawn when it is first needed."""

    mode = models.CharField(max_length=20)
    day = models.DateField()
    secret = models.CharField(max_length=SECRET_LENGTH)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["mode", "day"], name="one_secret_per_day"),)


class Tally(models.Model):
    """How many games of a daily ended one way."""

    mode = models.CharField(max_length=20)
    day = models.DateField()
    # Those of a win; 0 for a loss.
    tries = models.SmallIntegerField()
    count = models.IntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["mode", "day", "tries"], name="one_tally"),)


class EarlyClosing(models.Model):
    """The last Daily challenge that had closed in Paris when the server began to follow players' zones.

    The archive may have given its secret, so it stays closed everywhere. A newer database has no such row.
    """

    day = models.DateField()
