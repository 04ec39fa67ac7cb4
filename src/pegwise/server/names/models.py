from django.core.exceptions import ValidationError
from django.db import models

from pegwise.server.names.spelling import plain


class Word(models.Model):
    """A word or phrase that the host refuses in names, or allows in spite of every built-in rule."""

    text = models.CharField(
        "word or phrase",
        max_length=40,
        help_text="Case, accents and spaces are ignored. Allow a whole name to pass it whatever it holds. "
        "Names already in use stay.",
    )
    allowed = models.BooleanField("in names", choices=((False, "Refused"), (True, "Allowed")), default=False)

    class Meta:
        ordering = ("text",)

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        if len(plain(self.text)) < 2:
            raise ValidationError({"text": "A word needs at least two letters or digits."})
        for other in Word.objects.exclude(pk=self.pk):
            if plain(other.text) == plain(self.text):
                raise ValidationError({"text": f"“{other}” is already listed: change that entry instead."})


class Doubt(models.Model):
    """Says that something has just taken a doubtful name, until `moderation.doubtful_names` has queued it."""

    # Of the name, and the id of what bears it. No foreign key: players and groups are above this app.
    kind = models.CharField(max_length=10)
    bearer = models.BigIntegerField()
