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

# The boards whose full search is out of reach, and how many guesses to follow at each step instead.
WIDTHS = {
    Board(4, 8): 6,
    Board(5, 5): 4,
    Board(5, 6): 3,
    Board(5, 7): 2,
    Board(5, 8): 1,
    Board(5, 6, False): 4,
    Board(5, 7, False): 2,
    Board(5, 8, False): 2,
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
    widths = (1, WIDTHS[board]) if board in WIDTHS else (1, 4, EVERY_GUESS)
    for _ in search.widen(math.inf, lambda stage, done: None, widths):
        pass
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
