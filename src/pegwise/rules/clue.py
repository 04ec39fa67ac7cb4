"""How a guess is scored."""

from operator import eq
from typing import NamedTuple

from pegwise.rules.code import parse_code
from pegwise.rules.errors import InvalidCodeError


class Clue(NamedTuple):
    """How many pegs have the right colour in the right place, and in another place."""

    exact: int
    misplaced: int


class Row(NamedTuple):
    """A guess and the clue that it earned."""

    code: str
    exact: int
    misplaced: int

    @property
    def clue(self) -> Clue:
        return Clue(self.exact, self.misplaced)


def score(secret: str, guess: str) -> Clue:
    """The clue that `guess` earns. Exact pegs count first, and each peg of the secret counts once."""
    secret, guess = parse_code(secret), parse_code(guess)
    if len(secret) != len(guess):
        raise InvalidCodeError(f"the secret has {len(secret)} pegs and the guess has {len(guess)}")
    return score_checked(secret, guess)


def score_checked(secret: str, guess: str) -> Clue:
    """`score` for two codes that are known to fit one board."""
    exact = sum(map(eq, secret, guess))
    found = sum(min(secret.count(colour), guess.count(colour)) for colour in set(guess))
    return Clue(exact, found - exact)
