"""The shape of a game: which codes exist, and which of them can be the secret."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from random import SystemRandom
from typing import Literal, get_args

from pegwise.rules.clue import Clue, Row
from pegwise.rules.code import DIGITS, parse_code
from pegwise.rules.errors import (
    InvalidClueError,
    InvalidCodeError,
    InvalidRulesError,
    InvalidSecretError,
    require_between,
)

MAX_PEGS, MAX_COLOURS = 6, len(DIGITS)

Guesses = Literal["any", "distinct"]


@dataclass(frozen=True, slots=True)
class Board:
    """2 to 6 pegs in 2 to 10 colours. `repeats` limits the secret only; `distinct` guesses never repeat."""

    pegs: int = 4
    colours: int = 6
    repeats: bool = True
    guesses: Guesses = "any"

    def __post_init__(self) -> None:
        require_between("pegs", self.pegs, 2, MAX_PEGS)
        require_between("colours", self.colours, 2, MAX_COLOURS)
        if type(self.repeats) is not bool:
            raise InvalidRulesError(f"repeats must be true or false, not {self.repeats!r}")
        if self.guesses not in get_args(Guesses):
            raise InvalidRulesError(f'guesses must be "any" or "distinct", not {self.guesses!r}')
        if self.repeats and self.guesses == "distinct":
            raise InvalidRulesError(
                "distinct guesses need a secret without repeats: no guess could match one that has some"
            )
        if not self.repeats and self.pegs > self.colours:
            raise InvalidRulesError(
                f"{self.pegs} pegs from {self.colours} colours without repeats is impossible: "
                "there are more pegs than colours"
            )

    @property
    def secret_count(self) -> int:
        return int(self.colours**self.pegs) if self.repeats else math.perm(self.colours, self.pegs)

    def codes(self) -> Iterator[str]:
        """Every legal guess, lowest first. The tenth colour, 0, is the highest."""
        return self._codes(repeats=self.guesses == "any")

    def secrets(self) -> Iterator[str]:
        """Every legal secret, lowest first."""
        return self._codes(self.repeats)

    def _codes(self, repeats: bool) -> Iterator[str]:
        colours = DIGITS[: self.colours]
        return map(
            "".join, product(colours, repeat=self.pegs) if repeats else permutations(colours, self.pegs)
        )

    def random_secret(self) -> str:
        """A secret from the system's cryptographic source; each one is equally likely."""
        source, colours = SystemRandom(), DIGITS[: self.colours]
        if self.repeats:
            return "".join(source.choice(colours) for _ in range(self.pegs))
        return "".join(source.sample(colours, self.pegs))

    def check_guess(self, text: str) -> str:
        """The code in `text`, if it can be played on this board."""
        code = self._check_code(text)
        if self.guesses == "distinct" and len(set(code)) < len(code):
            raise InvalidCodeError(f"{code} repeats a colour, which a guess may not do on this board")
        return code

    def _check_code(self, text: str) -> str:
        code = parse_code(text)
        if len(code) != self.pegs:
            raise InvalidCodeError(f"{code} has {len(code)} pegs and this board takes {self.pegs}")
        if code.strip(DIGITS[: self.colours]):
            highest = max(code, key=DIGITS.index)
            raise InvalidCodeError(
                f"colour {highest} in {code} is off this board, whose colours are 1 to {self.colours}"
            )
        return code

    def check_secret(self, text: str) -> str:
        """The code in `text`, if it can be this board's secret."""
        code = self._check_code(text)
        if not self.repeats and len(set(code)) < len(code):
            raise InvalidSecretError(f"{code} repeats a colour, which a secret may not do on this board")
        return code

    def check_clue(self, exact: int, misplaced: int) -> Clue:
        """The clue, unless no pair of codes with this many pegs gives it."""
        if type(exact) is not int or type(misplaced) is not int or min(exact, misplaced) < 0:
            raise InvalidClueError(f"a clue is two whole numbers from 0, not {exact!r} and {misplaced!r}")
        impossible = f"{exact} exact and {misplaced} misplaced is impossible"
        if exact + misplaced > self.pegs:
            raise InvalidClueError(f"{impossible}: a row has only {self.pegs} pegs")
        if (exact, misplaced) == (self.pegs - 1, 1):
            raise InvalidClueError(f"{impossible}: the last peg has no other place to go")
        return Clue(exact, misplaced)

    def check_row(self, code: str, exact: int, misplaced: int) -> Row:
        """The row, if its code and its clue each fit this board."""
        return Row(self.check_guess(code), *self.check_clue(exact, misplaced))


def is_bulls_and_cows(board: Board) -> bool:
    """Such a board is shown with digits alone, whatever the mode."""
    return board.colours == MAX_COLOURS and board.guesses == "distinct"
