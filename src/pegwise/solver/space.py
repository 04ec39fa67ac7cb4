"""Every code of a board as arrays, so that clues are computed many at a time.

Inside the solver a code is its rank among the board's legal guesses, and a clue is `pegs * found + exact`,
where `found` is exact plus misplaced. That number is a sum over the pegs, and stays under `CLUE_LIMIT`.
"""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.rules import Board, Clue
from pegwise.rules.board import MAX_PEGS
from pegwise.rules.code import DIGITS

Codes = NDArray[np.int32]
Bytes = NDArray[np.uint8]

CLUE_LIMIT = MAX_PEGS * (MAX_PEGS + 1) + 1
_CHARACTERS = np.frombuffer(DIGITS.encode(), np.uint8)
# Picking a code out costs about as much as scoring this many that lie side by side.
_GATHER_COST = 32
_WORTH_A_LOOP = 4000


def clue_numbers(pegs: int) -> list[int]:
    """Every clue that can occur, the winning one last."""
    return [
        pegs * found + exact
        for found in range(pegs + 1)
        for exact in range(found + 1)
        if (found, exact) != (pegs, pegs - 1)
    ]


class _Guesses(NamedTuple):
    """The legal guesses, which the boards of one size share: 20 MB on the largest."""

    numerals: Codes  # [code] its colours, read as a number in base `colours`
    digits: Bytes  # [place, code] a colour from 0
    counts: Bytes  # [colour, code] how often it occurs


@cache
def _guesses(pegs: int, colours: int, distinct: bool) -> _Guesses:
    digits = np.indices((colours,) * pegs, np.uint8).reshape(pegs, -1)
    counts = np.zeros((colours, 1), np.uint8)
    for _ in range(pegs):
        counts = (np.eye(colours, dtype=np.uint8)[:, :, None] + counts[:, None]).reshape(colours, -1)
    if not distinct:
        return _Guesses(np.arange(colours**pegs, dtype=np.int32), digits, counts)
    numerals = np.flatnonzero(counts.max(0) == 1).astype(np.int32)
    return _Guesses(numerals, digits.take(numerals, 1), counts.take(numerals, 1))


@cache
def _traits(pegs: int, colours: int, distinct: bool) -> Bytes:
    digits = _guesses(pegs, colours, distinct).digits
    traits = np.empty((2 * pegs, digits.shape[1]), np.uint8)
    for place, digit in enumerate(digits):
        traits[place] = place * colours + digit
        traits[pegs + place] = (pegs + (digits[:place] == digit).sum(0, np.uint8)) * colours + digit
    return traits


class Space:
    """The codes of one board. Get it from `space_of`, which builds it once.

    Where it is `consistent`, the solver only plays codes that can still be the secret.
    """

    def __init__(self, board: Board, consistent: bool) -> None:
        self.board, self.consistent = board, consistent
        self.pegs, self.colours, self.distinct = board.pegs, board.colours, board.guesses == "distinct"
        self.numerals, self.digits, self.counts = _guesses(self.pegs, self.colours, self.distinct)
        self.size = len(self.numerals)
        self.codes: Codes = np.arange(self.size, dtype=np.int32) if self.distinct else self.numerals
        self.secrets: Codes = self.codes if board.repeats else self.codes[self.counts.max(0) == 1]
        self.clue_numbers = clue_numbers(self.pegs)
        self.win = self.clue_numbers[-1]

    def number(self, code: str) -> int:
        numeral = 0
        for digit in code:
            numeral = numeral * self.colours + DIGITS.index(digit)
        return int(self.numerals.searchsorted(np.int32(numeral))) if self.distinct else numeral

    def numbers(self, digits: Bytes) -> Codes:
        """The legal guesses among the columns of `digits`."""
        numerals = self.numerals_of(digits)
        if not self.distinct:
            return numerals
        found = self.numerals[:-1].searchsorted(numerals).astype(np.int32)
        return np.asarray(found[self.numerals[found] == numerals])

    def numerals_of(self, digits: Bytes) -> Codes:
        numerals: Codes = digits[0].astype(np.int32)
        for digit in digits[1:]:
            numerals *= self.colours
            numerals += digit
        return numerals

    def text(self, code: int) -> str:
        return _CHARACTERS[self.digits[:, code]].tobytes().decode()

    def texts(self, codes: Codes) -> list[str]:
        joined = _CHARACTERS[self.digits[:, codes].T].tobytes().decode()
        return [joined[start : start + self.pegs] for start in range(0, len(joined), self.pegs)]

    def clue_number(self, clue: Clue) -> int:
        return self.pegs * (clue.exact + clue.misplaced) + clue.exact

    def clue(self, number: int) -> Clue:
        found = min(number // self.pegs, self.pegs)
        exact = number - self.pegs * found
        return Clue(exact, found - exact)

    def clues(self, guesses: int | Codes, secrets: Codes) -> Bytes:
        """The clue that each secret gives to one guess, or to the guess at the same index."""
        guesses = np.atleast_1d(guesses)
        if len(guesses) == 1 and len(secrets) * _GATHER_COST > self.size > _WORTH_A_LOOP:
            return self._every_clue(int(guesses[0])).take(secrets)
        digits, counts = self.digits.take(secrets, 1), self.counts.take(secrets, 1)
        exact = (self.digits.take(guesses, 1) == digits).view(np.uint8).sum(0, np.uint8)
        found = np.minimum(self.counts.take(guesses, 1), counts).sum(0, np.uint8)
        return np.asarray(self.pegs * found + exact)

    def _every_clue(self, guess: int) -> Bytes:
        """Peg by peg, since NumPy is fastest at comparing an array with one number."""
        exact, found = np.zeros((2, self.size), np.uint8)
        pegs = self.digits[:, guess].tolist()
        for place, colour in enumerate(pegs):
            exact += (self.digits[place] == colour).view(np.uint8)
            found += (self.counts[colour] > pegs[:place].count(colour)).view(np.uint8)
        return np.asarray(self.pegs * found + exact)

    def absent_from(self, codes: Codes) -> list[int]:
        """The colours that none of the codes holds."""
        return [int(colour) for colour in np.flatnonzero(self.counts.take(codes, 1).max(1) == 0)]

    @cached_property
    def traits(self) -> Bytes:
        """traits[:, code] are its `2 * pegs` traits: "colour c at place p", then "a kth peg of colour c".

        Two codes share one of the first kind for each exact peg, and one of the second for each peg found.
        """
        return _traits(self.pegs, self.colours, self.distinct)

    @property
    def trait_count(self) -> int:
        return 2 * self.pegs * self.colours


_space = cache(Space)


def space_of(board: Board, consistent: bool = False) -> Space:
    return _space(board, bool(consistent))


def as_bits(flags: NDArray[np.bool_]) -> int:
    """One whole number whose nth bit is the nth flag."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
