"""How rules are stored, in every table that holds some."""

from functools import cache

from django.db import models

from pegwise.rules import Rules
from pegwise.rules.board import MAX_PEGS, Guesses

SECRET_LENGTH = MAX_PEGS

_rules = cache(Rules)


class RuleColumns(models.Model):
    pegs = models.SmallIntegerField()
    colours = models.SmallIntegerField()
    attempts = models.SmallIntegerField()
    repeats = models.BooleanField()
    distinct_guesses = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def board_values(self) -> tuple[int, int, bool, Guesses]:
        """What a `Board` takes, not yet checked."""
        return self.pegs, self.colours, self.repeats, "distinct" if self.distinct_guesses else "any"

    @property
    def rules(self) -> Rules:
        pegs, colours, repeats, guesses = self.board_values
        return _rules(pegs, colours, self.attempts, repeats, guesses)


def columns_of(rules: Rules) -> dict[str, object]:
    return {
        "pegs": rules.pegs,
        "colours": rules.colours,
        "attempts": rules.attempts,
        "repeats": rules.repeats,
        "distinct_guesses": rules.guesses == "distinct",
    }
