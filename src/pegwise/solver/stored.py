"""The strategies that ship with the package, one file per board.

A file is gzipped text. Its first line is `pegwise-strategy 1`, then `proven`, `unproven` or `opening`. Each
other line is the clues that lead to a position, one letter each, a colon, and the guess to play there. A
position that is not listed plays its lowest code, unless the file holds only an opening.
"""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pegwise.rules import Board
from pegwise.rules.code import DIGITS
from pegwise.solver.methods import FEWEST_LIKELY_TRIES
from pegwise.solver.position import Position
from pegwise.solver.space import space_of
from pegwise.solver.symmetry import all_relabellings, matching

FOLDER = Path(__file__).with_name("strategies")
_HEADER = "pegwise-strategy 1"
_GZIP = 31


class Stored(NamedTuple):
    kind: str
    guesses: dict[str, str]

    @property
    def whole(self) -> bool:
        return self.kind != "opening"

    def guess(self, position: Position) -> int:
        """The guess for a position that this very strategy has reached."""
        if (listed := self.guesses.get(path_to(position))) is not None:
            return position.space.number(listed)
        return int(position.codes[0]) if self.whole else FEWEST_LIKELY_TRIES.choose(position)

    def to_bytes(self) -> bytes:
        lines = [f"{_HEADER} {self.kind}"]
        lines += (f"{path}:{guess}" for path, guess in sorted(self.guesses.items()))
        return zlib.compress("\n".join(lines).encode(), 9, _GZIP)


def path_to(position: Position) -> str:
    return "".join(chr(ord("A") + clue) for _, clue in position.rows)


def board_name(board: Board) -> str:
    kind = "-distinct" if board.guesses == "distinct" else "" if board.repeats else "-no-repeats"
    return f"{board.pegs}x{board.colours}{kind}"


@cache
def stored_for(board: Board) -> Stored:
    packed = (FOLDER / f"{board_name(board)}.gz").read_bytes()
    header, *lines = zlib.decompress(packed, _GZIP).decode().splitlines()
    return Stored(header.removeprefix(f"{_HEADER} "), dict(line.split(":") for line in lines))


def best_guess(position: Position) -> int:
    """The stored guess if there is one for these rows, and otherwise the one with the fewest likely tries."""
    if len(position.codes) <= 2:
        return int(position.codes[0])
    planned = None if position.shown else _stored_guess(position)
    if planned is None or (position.space.consistent and planned not in position.codes):
        return FEWEST_LIKELY_TRIES.choose(position)
    return planned


def _stored_guess(position: Position) -> int | None:
    """Where the rows follow the stored strategy, in any colours and order of places."""
    space = space_of(position.space.board)
    stored = stored_for(space.board)
    if not stored.whole and path_to(position) not in stored.guesses:
        return None
    twin = Position(space, space.secrets)
    relabellings = all_relabellings(space.pegs)
    for guess, clue in position.rows:
        planned = stored.guess(twin)
        relabellings = list(matching(relabellings, space.text(planned), space.text(guess)))
        if not relabellings:
            return None
        twin = twin.after(planned, clue)
    return space.number(relabellings[0].apply(space.text(stored.guess(twin)), DIGITS[: space.colours]))
