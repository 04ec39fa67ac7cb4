"""Makes the stored strategies: `python -m pegwise.solver.make_stored [NAME…]`.

A name is such as `5x8` or `4x6-no-repeats`. The work is limited by width, never by time, so every machine
makes the same strategies.
"""

import math
import sys
import time
from collections.abc import Iterator

from pegwise.rules import Board
from pegwise.solver.position import Position
from pegwise.solver.search.passes import Search
from pegwise.solver.search.workspace import EVERY_GUESS
from pegwise.solver.stored import FOLDER, Stored, board_name, path_to
from pegwise.solver.strategy import one_by_one, play_rounds

# The boards whose full search is out of reach: the width that picks the first guess, then the width after it.
WIDTHS = {
    Board(5, 6): (10, 48),
    Board(5, 7): (4, 12),
    Board(5, 8): (3, 8),
    Board(5, 7, False): (4, 24),
    Board(5, 8, False): (3, 10),
}


def every_board() -> Iterator[Board]:
    for pegs in range(2, 6):
        for colours in range(2, 9):
            yield Board(pegs, colours)
            if colours >= pegs:
                yield Board(pegs, colours, repeats=False)


def make(board: Board) -> tuple[Stored, int]:
    """The strategy to store for a board, and its total."""
    start = Position.of(board)
    search = Search(start)
    widths = (1, WIDTHS[board][0]) if board in WIDTHS else (1, 4, EVERY_GUESS)
    for _ in search.widen(math.inf, lambda stage, done: None, widths):
        pass
    if board in WIDTHS:
        search.refine(WIDTHS[board][1])
    listed = {
        path_to(current.position(index)): start.space.text(guesses[index])
        for current, guesses in play_rounds(start, one_by_one(search.guess))
        for index in (guesses != current.lowest()).nonzero()[0].tolist()
    }
    return Stored(search.proven, listed), search.total


def main(names: list[str]) -> None:
    boards = {board_name(board): board for board in every_board()}
    if unknown := set(names) - set(boards):
        sys.exit(f"no board is called {min(unknown)}: choose from {' '.join(boards)}")
    for name in names or boards:
        began = time.process_time()
        stored, total = make(boards[name])
        (FOLDER / f"{name}.gz").write_bytes(stored.to_bytes())
        proof = "proven" if stored.proven else "unproven"
        print(f"{name}: {total} tries, {proof}, {time.process_time() - began:.1f} s of CPU", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
