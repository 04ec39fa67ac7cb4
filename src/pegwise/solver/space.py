"""Every code of a board as arrays, so that clues are computed many at a time.

Inside the solver a code is its rank among all codes, and a clue is `pegs * found + exact`, where
`found` is exact plus misplaced. That number is a sum over the pegs, and stays under 32.
"""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from pegwise.rules import Board, Clue

Codes = NDArray[np.int32]
Bytes = NDArray[np.uint8]


def clue_numbers(pegs: int) -> list[int]:
    """Every clue that can occur, the winning one last."""
    return [
        pegs * found + exact
        for found in range(pegs + 1)
        for exact in range(found + 1)
        if (found, exact) != (pegs, pegs - 1)
    ]


class Space:
    """The codes of one board. Get it from `space_of`, which builds it once."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.pegs, self.colours = pegs, colours = board.pegs, board.colours
        self.size: int = colours**pegs
        self.codes: Codes = np.arange(self.size, dtype=np.int32)
        # digits[place, code] is a colour from 0, and counts[colour, code] is how often it occurs.
        self.digits: Bytes = np.indices((colours,) * pegs, np.uint8).reshape(pegs, -1)
        self.counts: Bytes = np.array([(self.digits == c).sum(0, np.uint8) for c in range(colours)])
        self.secrets: Codes = self.codes if board.repeats else self.codes[self.counts.max(0) == 1]
        self.clue_numbers = clue_numbers(pegs)
        self.win = self.clue_numbers[-1]

    def number(self, code: str) -> int:
        number = 0
        for digit in code:
            number = number * self.colours + int(digit) - 1
        return number

    def text(self, code: int) -> str:
        return (self.digits[:, code] + ord("1")).tobytes().decode()

    def texts(self, codes: Codes) -> list[str]:
        joined = (self.digits[:, codes].T + ord("1")).tobytes().decode()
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
        exact = (self.digits.take(guesses, 1) == self.digits.take(secrets, 1)).sum(0, np.uint8)
        found = np.minimum(self.counts.take(guesses, 1), self.counts.take(secrets, 1)).sum(0, np.uint8)
        return np.asarray(self.pegs * found + exact)

    @cached_property
    def traits(self) -> Bytes:
        """traits[code] lists its `2 * pegs` traits: "colour c at place p", then "a kth peg of colour c"."""
        places = [place * self.colours + digit for place, digit in enumerate(self.digits)]
        ranks = [
            (self.pegs + (self.digits[:place] == digit).sum(0, np.uint8)) * self.colours + digit
            for place, digit in enumerate(self.digits)
        ]
        return np.ascontiguousarray(np.array(places + ranks, np.uint8).T)

    @cached_property
    def planes(self) -> Bytes:
        """planes[trait, guess] is what sharing that trait adds to a clue.

        Summing the planes of a secret's traits therefore scores every guess at once.
        """
        places = self.digits[:, None] == np.arange(self.colours, dtype=np.uint8)[:, None]
        ranks = self.counts > np.arange(self.pegs, dtype=np.uint8)[:, None, None]
        return np.concatenate([places, ranks * np.uint8(self.pegs)]).reshape(-1, self.size)


@cache
def space_of(board: Board) -> Space:
    return Space(board)
