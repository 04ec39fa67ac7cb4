"""What some rows leave: the codes that fit them, and how a guess would split those."""

from collections.abc import Iterable
from itertools import islice
from typing import Self

import numpy as np

from pegwise.rules import Board, Clue, Row
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.shortlists import can_compare_all, shortlist
from pegwise.solver.space import Codes, Space, space_of
from pegwise.solver.symmetry import unlike_guesses
from pegwise.solver.tally import Sizes, tally

MAX_ROWS = 30

Rows = Iterable[tuple[str, int, int]]


def checked_rows(board: Board, rows: Rows) -> list[Row]:
    listed = list(islice(rows, MAX_ROWS + 1))
    if len(listed) > MAX_ROWS:
        raise InvalidRequestError(f"too many rows: the solver takes at most {MAX_ROWS}")
    for row in listed:
        if not isinstance(row, tuple | list) or len(row) != len(Row._fields):
            raise InvalidRequestError(f'a row is a code and two numbers, such as ("1122", 1, 0), not {row!r}')
    return [board.check_row(*row) for row in listed]


class Position:
    """The codes left, and what left them: guesses with their clues, and the places that hints have `shown`.

    A row or a hint that told nothing is not kept.
    """

    def __init__(
        self, space: Space, codes: Codes, rows: tuple[tuple[int, int], ...] = (), shown: tuple[int, ...] = ()
    ) -> None:
        self.space, self.codes, self.rows, self.shown = space, codes, rows, shown
        # Not a cached_property, which in Python 3.11 makes every thread's position wait for the others.
        self._splits: dict[bool, tuple[Codes, Sizes]] = {}

    @classmethod
    def of(cls, board: Board, rows: Rows = (), consistent: bool = False) -> Self:
        space = space_of(board, consistent)
        position = cls(space, space.secrets)
        for row in checked_rows(board, rows):
            position = position.after(space.number(row.code), space.clue_number(row.clue))
        return position

    def after(self, guess: int, clue: int) -> Self:
        codes = self.codes[self.space.clues(guess, self.codes) == clue]
        if len(codes) == len(self.codes):
            return self
        return type(self)(self.space, codes, (*self.rows, (guess, clue)), self.shown)

    def showing(self, place: int, colour: int) -> Self:
        """After a hint. Places and colours count from 0."""
        codes = self.codes[self.space.digits[place, self.codes] == colour]
        if len(codes) == len(self.codes):
            return self
        return type(self)(self.space, codes, self.rows, (*self.shown, place))

    @property
    def played(self) -> list[int]:
        return [guess for guess, _ in self.rows]

    @property
    def shortlisted(self) -> bool:
        """Whether some choice made here so far compared only a shortlist."""
        return True in self._splits

    def split(self, guess: str) -> dict[Clue, list[str]]:
        space, codes = self.space, self.codes
        clues = space.clues(space.number(space.board.check_guess(guess)), codes)
        parts = {space.clue(int(clue)): space.texts(codes[clues == clue]) for clue in np.unique(clues)}
        return dict(sorted(parts.items()))

    def part_sizes(self, guess: int) -> Sizes:
        """As `tally` gives them, for one guess."""
        sizes = np.bincount(self.space.clues(guess, self.codes), minlength=self.space.win + 1)
        return sizes[self.space.clue_numbers].astype(np.uint32)

    def splits(self, quick: bool = False) -> tuple[Codes, Sizes]:
        """The guesses worth comparing and the sizes of their parts, in the order that settles ties.

        Those that keep the most hinted pegs come first, then the lowest. To be `quick`, they may be only a
        shortlist. Before any row, symmetry leaves a dozen at most.
        """
        short = quick and bool(self.rows or self.shown) and not can_compare_all(self.space, self.codes)
        if short not in self._splits:
            if short:
                guesses = shortlist(self.space, self.codes)
            else:
                guesses = unlike_guesses(self.space, self.codes, self.played, self.shown)
            if self.shown:
                digits = self.space.digits[list(self.shown)]
                changed = (digits[:, guesses] != digits[:, self.codes[:1]]).sum(0)
                guesses = guesses[changed.argsort(kind="stable")]
            self._splits[short] = guesses, tally(self.space, self.codes, guesses)
        return self._splits[short]


def candidates(board: Board, rows: Rows = ()) -> list[str]:
    """The secrets that fit every row, lowest first."""
    position = Position.of(board, rows)
    return position.space.texts(position.codes)


def split(board: Board, rows: Rows, guess: str) -> dict[Clue, list[str]]:
    """The secrets that fit the rows, grouped by the clue that each would give to `guess`."""
    return Position.of(board, rows).split(guess)
