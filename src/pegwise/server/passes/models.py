from datetime import datetime

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from pegwise.server.players.codes import in_fours
from pegwise.server.players.models import Player

MAX_DAYS = 3650


class Pass(models.Model):
    player = models.OneToOneField(Player, models.CASCADE)
    until = models.DateTimeField(null=True, blank=True, help_text="Paris time. Leave empty for good.")

    class Meta:
        verbose_name_plural = "passes"

    def __str__(self) -> str:
        # The admin's own history keeps this text, so it must hold no nickname.
        return f"Pass of player {self.player_id}"

    def holds_at(self, instant: datetime) -> bool:
        return self.until is None or instant < self.until


class Voucher(models.Model):
    code = models.CharField(max_length=12, unique=True, editable=False)
    days = models.IntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_DAYS)],
        help_text="Leave empty for good.",
    )
    used_at = models.DateTimeField(null=True, editable=False)
    used_by = models.ForeignKey(Player, models.SET_NULL, null=True, editable=False)

    def __str__(self) -> str:
        return in_fours(self.code)
