from django.db import models


class Counter(models.Model):
    """What one address, player or nickname has used of one limit. It is deleted once its window ends."""

    # A keyed hash of the limit's name and its subject.
    key = models.CharField(max_length=32, primary_key=True)
    used = models.BigIntegerField()
    # In seconds since 1970, which both databases compare alike.
    resets_at = models.BigIntegerField(db_index=True)
