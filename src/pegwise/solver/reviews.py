"""A game, row by row: how good each guess was, and how lucky."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.rules import Board, Game, Rules
from pegwise.solver.deductions import Deduction, new_deductions
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.methods import ONE_STEP
from pegwise.solver.position import MAX_ROWS, Position
from pegwise.solver.stored import best_guess

_FEWEST_LEFT = ONE_STEP["expected"]._replace(win_is_free=True)
_MOST_KNOWN = 20_000
_known_ideals: dict[object, tuple[int, int]] = {}


class Hint(NamedTuple):
    """The colour at `place` was shown before `row` was played. Both count from 1."""

    row: int
    place: int


class RowReview(NamedTuple):
    """Codes left `before` and `after` a row; `skill` and `luck` from 0 to 100; a better guess, or None."""

    before: int
    after: int
    skill: float
    luck: float
    best: str | None
    deductions: tuple[Deduction, ...]

    def to_dict(self) -> dict[str, object]:
        """Ready for JSON."""
        return {**self._asdict(), "deductions": [fact._asdict() for fact in self.deductions]}


def review(
    board: Board, secret: str, guesses: Iterable[str], hints: Iterable[tuple[int, int]] = ()
) -> list[RowReview]:
    """One review for each guess of a game, won or not. A hint counts as known from its row on."""
    return review_rows(board, secret, guesses, hints, deduce=True)[1]


def review_rows(
    board: Board, secret: str, guesses: Iterable[str], hints: Iterable[tuple[int, int]], *, deduce: bool
) -> tuple[Game, list[RowReview]]:
    played = tuple(islice(guesses, MAX_ROWS + 1))
    if isinstance(guesses, str):
        raise InvalidRequestError(f"the guesses are a list of codes, not the one string {guesses!r}")
    if len(played) > MAX_ROWS:
        raise InvalidRequestError(f"too many guesses: a review takes at most {MAX_ROWS}")
    game = Game(Rules(board.pegs, board.colours, None, board.repeats), secret, played)
    taken = _checked_hints(board, hints)
    position = Position.of(board)
    space, reviews = position.space, []
    for number, row in enumerate(game.rows, 1):
        unhinted, hinted = position, []
        for place in (hint.place for hint in taken if hint.row == number):
            colour = int(game.secret[place - 1])
            position = position.showing(place - 1, colour - 1)
            hinted.append(Deduction("at", colour, place))
        guess, clue = space.number(row.code), space.clue_number(row.clue)
        sharpest, advised = _ideals(position)
        left = _codes_left(position, guess)
        skill = 100.0
        # The advised guess is only one of those that split the codes its way, as all its symmetric twins do.
        if not np.array_equal(np.sort(left), np.sort(_codes_left(position, advised))):
            skill *= float((1 + _codes_left(position, sharpest).mean()) / (1 + left.mean()))
        after = position.after(guess, clue)
        won = clue == space.win
        mine = 0 if won else len(after.codes)
        reviews.append(
            RowReview(
                before=len(position.codes),
                after=len(after.codes),
                skill=skill,
                luck=float(100 * ((left > mine).mean() + (left == mine).mean() / 2)),
                best=space.text(sharpest) if skill < 100 else None,
                deductions=new_deductions(space, unhinted.codes, after.codes, hinted)
                if deduce and not won
                else (),
            )
        )
        position = after
    return game, reviews


def _ideals(position: Position) -> tuple[int, int]:
    """The guess that leaves fewest codes, and the advised one. Most games begin in the same few ways."""
    hinted = tuple(int(position.space.digits[place, position.codes[0]]) for place in position.shown)
    key = position.space.board, position.rows, position.shown, hinted
    if (known := _known_ideals.get(key)) is None:
        if len(_known_ideals) >= _MOST_KNOWN:
            _known_ideals.clear()
        known = _known_ideals[key] = _FEWEST_LEFT.choose(position), best_guess(position)
    return known


def _checked_hints(board: Board, hints: Iterable[tuple[int, int]]) -> list[Hint]:
    listed = list(islice(hints, board.pegs + 1))
    if len(listed) > board.pegs:
        raise InvalidRequestError(f"too many hints: this board has {board.pegs} places")
    for hint in listed:
        if not isinstance(hint, tuple | list) or [type(number) for number in hint] != [int, int]:
            raise InvalidRequestError(f"a hint is a row and a place, such as (1, 2), not {hint!r}")
        for name, number, most in zip(Hint._fields, hint, (MAX_ROWS, board.pegs), strict=True):
            if not 1 <= number <= most:
                raise InvalidRequestError(f"a hint's {name} is from 1 to {most}, not {number}")
    return [Hint(*hint) for hint in listed]


def _codes_left(position: Position, guess: int) -> NDArray[np.intp]:
    """For each possible secret, the codes that the guess would leave: none when it cracks the code."""
    clues = position.space.clues(guess, position.codes)
    return np.where(clues == position.space.win, 0, np.bincount(clues)[clues])
