"""Methods that are any function from a position to a guess."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from pegwise.rules import Board, Clue, InvalidCodeError, Row
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.position import Position


class Situation:
    """The position that a `Chooser` is asked about: the `board`, the `rows` so far, the `codes` that fit."""

    def __init__(self, position: Position, rows: Iterable[Row]) -> None:
        self._position = position
        self.board: Board = position.space.board
        self.rows: tuple[Row, ...] = tuple(rows)

    @cached_property
    def codes(self) -> list[str]:
        """The secrets that fit every row, lowest first. There is always one."""
        return self._position.space.texts(self._position.codes)

    def split(self, guess: str) -> dict[Clue, list[str]]:
        """The codes, grouped by the clue that each would give to `guess`."""
        return self._position.split(guess)


@dataclass(frozen=True)
class Chooser:
    """A method that plays whatever `function` returns for a `Situation`."""

    function: Callable[[Situation], str]

    def __post_init__(self) -> None:
        if not callable(self.function):
            raise InvalidRequestError(f"a Chooser takes a function, not {self.function!r}")


def ask(chooser: Chooser, position: Position, rows: Iterable[Row]) -> int:
    space, situation = position.space, Situation(position, rows)
    answer = chooser.function(situation)
    played = " ".join(f"{code}={exact},{misplaced}" for code, exact, misplaced in situation.rows)
    refusal = f"the method returned {answer!r} {f'after {played}' if played else 'as its opening'}"
    try:
        guess = space.number(space.board.check_guess(answer))
    except InvalidCodeError as error:
        raise InvalidRequestError(f"{refusal}: {error}") from None
    if space.consistent and guess not in position.codes:
        raise InvalidRequestError(f"{refusal}, which cannot be the secret, and guesses must be consistent")
    return guess
