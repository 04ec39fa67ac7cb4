"""A game, row by row: how good each guess was, and how lucky."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pegwise.rules import Board, Game, Rules
from pegwise.rules.code import DIGITS
from pegwise.solver.deductions import Deduction, new_deductions
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.methods import ONE_STEP
from pegwise.solver.position import MAX_ROWS, Position
from pegwise.solver.space import Codes
from pegwise.solver.stored import best_guess

_FEWEST_LEFT = ONE_STEP["expected"]._replace(win_is_free=True, quick=True)
_MOST_KNOWN = 20_000
_known_ideals: dict[object, "_Ideals"] = {}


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
    # True if the guess was compared with only a shortlist.
    shortlisted: bool = False

    def to_dict(self) -> dict[str, object]:
        """Ready for JSON."""
        fields = self._asdict() | {"deductions": [fact._asdict() for fact in self.deductions]}
        return {name: value for name, value in fields.items() if value or name != "shortlisted"}


class _Ideals(NamedTuple):
    """The guess that leaves the fewest codes, with their mean; and the parts that the advised one leaves."""

    sharpest: int
    fewest_left: float
    advised_parts: list[int]
    shortlisted: bool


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
    game = Game(Rules.on(board), secret, played)
    taken = _checked_hints(board, hints)
    position = Position.of(board)
    space, reviews = position.space, []
    for number, row in enumerate(game.rows, 1):
        unhinted, hinted = position, []
        for place in (hint.place for hint in taken if hint.row == number):
            colour = DIGITS.index(game.secret[place - 1]) + 1
            position = position.showing(place - 1, colour - 1)
            hinted.append(Deduction("at", colour, place))
        guess, clue = space.number(row.code), space.clue_number(row.clue)
        ideals, count = _ideals(position), len(position.codes)
        parts, after = _play(position, guess, clue)
        skill = 100.0
        # The advised guess is only one of those that split the codes its way, as all its symmetric twins do.
        if parts != ideals.advised_parts:
            # A player may beat a shortlist.
            skill *= min((1 + ideals.fewest_left) / (1 + _mean_left(parts, count)), 1)
        won = clue == space.win
        mine = 0 if won else len(after.codes)
        worse, alike = sum(size for size in parts if size > mine), 1 if won else mine * parts.count(mine)
        reviews.append(
            RowReview(
                before=count,
                after=len(after.codes),
                skill=skill,
                luck=100 * (worse / count + alike / count / 2),
                best=space.text(ideals.sharpest) if skill < 100 else None,
                deductions=new_deductions(space, unhinted.codes, after.codes, hinted)
                if deduce and not won
                else (),
                shortlisted=ideals.shortlisted,
            )
        )
        position = after
    return game, reviews


def _play(position: Position, guess: int, clue: int) -> tuple[list[int], Position]:
    """The sizes of the guess's parts, and the position that its clue leaves."""
    if position.rows or position.shown:
        return _parts_left(position, guess), position.after(guess, clue)
    parts, codes, rows = _opening(position.space.board, guess, clue)
    return parts, Position(position.space, codes, rows)


# A first row goes through every secret, and in a room many players get the same one.
@lru_cache(32)
def _opening(board: Board, guess: int, clue: int) -> tuple[list[int], Codes, tuple[tuple[int, int], ...]]:
    start = Position.of(board)
    after = start.after(guess, clue)
    return _parts_left(start, guess), after.codes, after.rows


def _ideals(position: Position) -> _Ideals:
    """Most games begin in the same few ways, so the answers are kept."""
    hinted = tuple(int(position.space.digits[place, position.codes[0]]) for place in position.shown)
    key = position.space.board, position.rows, position.shown, hinted
    if (known := _known_ideals.get(key)) is None:
        if len(_known_ideals) >= _MOST_KNOWN:
            _known_ideals.clear()
        sharpest = _FEWEST_LEFT.choose(position)
        fewest_left = _mean_left(_parts_left(position, sharpest), len(position.codes))
        advised_parts = _parts_left(position, best_guess(position))
        known = _known_ideals[key] = _Ideals(sharpest, fewest_left, advised_parts, position.shortlisted)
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


def _parts_left(position: Position, guess: int) -> list[int]:
    """The sizes of the guess's parts, smallest first. Cracking the code leaves none."""
    return sorted(filter(None, position.part_sizes(guess)[:-1].tolist()))


def _mean_left(parts: list[int], code_count: int) -> float:
    return sum(size * size for size in parts) / code_count
