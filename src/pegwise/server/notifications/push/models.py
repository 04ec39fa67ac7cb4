from typing import Literal

from django.db import models
from django.db.models import Q

from pegwise.server.players.models import Token

MOST_ENDPOINT = 2000

Kind = Literal["alert", "last_day", "daily"]


class Subscription(models.Model):
    """It belongs to a session, so whatever ends that also ends its messages."""

    token = models.OneToOneField(Token, models.CASCADE, related_name="+")
    endpoint = models.CharField(max_length=MOST_ENDPOINT, unique=True)
    # The browser's public key and its secret, in base64url.
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    language = models.CharField(max_length=20)
    duels = models.BooleanField()
    time_zone = models.CharField(max_length=64)
    reminder_hour = models.SmallIntegerField(null=True)
    remind_at = models.DateTimeField(null=True)
    # True from a restore until the device subscribes again, so that a copy of the data sends nothing.
    dormant = models.BooleanField(default=False)

    class Meta:
        indexes = (
            models.Index(fields=["remind_at"], condition=Q(remind_at__isnull=False), name="reminders_due"),
        )


class Message(models.Model):
    """It holds no text: that is written as it leaves, if its cause still holds."""

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=8)
    # The id of its alert or its game, or the instant of its reminder.
    subject = models.CharField(max_length=36)
    # Null once it is done with. The row stays until it expires, so that its cause makes no second one.
    due_at = models.DateTimeField(null=True)
    attempts = models.SmallIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["subscription", "kind", "subject"], name="one_message_per_cause"),
        )
        indexes = (models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="messages_due"),)
