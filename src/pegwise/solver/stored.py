"""The strategies that ship with the package, one file per board.

A file is gzipped text. Its first line is `pegwise-strategy 1 proven` or `… unproven`. Each other line is
the clues that lead to a position, one letter each, a colon, and the guess to play there. A position
that is not listed plays its lowest code.
"""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pegwise.rules import Board
from pegwise.solver.methods import FEWEST_LIKELY_TRIES
from pegwise.solver.position import Position
from pegwise.solver.symmetry import all_relabellings, matching

FOLDER = Path(__file__).with_name("strategies")
_HEADER = "pegwise-strategy 1"
_GZIP = 31


class Stored(NamedTuple):
    proven: bool
    guesses: dict[str, str]

    def guess(self, position: Position) -> int:
        """The guess for a position that this very strategy has reached."""
        listed = self.guesses.get(path_to(position))
        return int(position.codes[0]) if listed is None else position.space.number(listed)

    def to_bytes(self) -> bytes:
        lines = [f"{_HEADER} {'proven' if self.proven else 'unproven'}"]
        lines += (f"{path}:{guess}" for path, guess in sorted(self.guesses.items()))
        return zlib.compress("\n".join(lines).encode(), 9, _GZIP)


def path_to(position: Position) -> str:
    return "".join(chr(ord("A") + clue) for _, clue in position.rows)


def board_name(board: Board) -> str:
    return f"{board.pegs}x{board.colours}{'' if board.repeats else '-no-repeats'}"


@cache
def stored_for(board: Board) -> Stored:
    packed = (FOLDER / f"{board_name(board)}.gz").read_bytes()
    header, *lines = zlib.decompress(packed, _GZIP).decode().splitlines()
    return Stored(header == f"{_HEADER} proven", dict(line.split(":") for line in lines))


def best_guess(position: Position) -> int:
    """The stored guess if the rows follow the stored strategy, in any colours and order of places."""
    space = position.space
    if len(position.codes) <= 2:
        return int(position.codes[0])
    if position.shown:
        return FEWEST_LIKELY_TRIES.choose(position)
    stored = stored_for(space.board)
    twin = Position(space, space.secrets)
    relabellings = all_relabellings(space.pegs)
    for guess, clue in position.rows:
        planned = stored.guess(twin)
        relabellings = list(matching(relabellings, space.text(planned), space.text(guess)))
        if not relabellings:
            return FEWEST_LIKELY_TRIES.choose(position)
        twin = twin.after(planned, clue)
    palette = "".join(str(colour + 1) for colour in range(space.colours))
    return space.number(relabellings[0].apply(space.text(stored.guess(twin)), palette))
