"""Makes the stored strategies: `python -m pegwise.solver.make_stored [NAME…]`.

A name is such as `5x8`, `4x6-no-repeats` or `4x10-distinct`. The work is limited by width, never by time, so
every machine makes the same strategies.
"""

import math
import sys
import time
from collections.abc import Iterator

from pegwise.rules import Board
from pegwise.rules.board import MAX_COLOURS, MAX_PEGS
from pegwise.solver.estimates import likely_tries
from pegwise.solver.methods import FEWEST_LIKELY_TRIES
from pegwise.solver.position import Position
from pegwise.solver.search.passes import Search
from pegwise.solver.search.workspace import EVERY_GUESS
from pegwise.solver.stored import FOLDER, Stored, board_name, path_to
from pegwise.solver.strategy import one_by_one, play_rounds

# The boards whose full search is out of reach: the width that picks the first guess, then the width after it.
WIDTHS = {
    "5x7": (12, 32),
    "5x8": (8, 20),
    "5x9": (3, 8),
    "5x10": (2, 4),
    "5x7-no-repeats": (16, 32),
    "5x8-no-repeats": (8, 24),
    "5x9-no-repeats": (4, 8),
    "5x10-no-repeats": (2, 4),
    "5x8-distinct": (32, 32),
    "5x9-distinct": (16, 16),
    "5x10-distinct": (8, 8),
    "6x5": (8, 24),
    "6x6": (4, 8),
    "6x7": (2, 3),
    "6x6-no-repeats": (4, 12),
    "6x7-no-repeats": (2, 4),
    "6x8-no-repeats": (2, 2),
    "6x9-no-repeats": (1, 2),
    "6x7-distinct": (16, 16),
    "6x8-distinct": (6, 6),
    "6x9-distinct": (3, 3),
    "6x10-distinct": (2, 2),
}
# The boards whose whole strategy is out of reach. They get their first two guesses.
OPENINGS_ONLY = ("6x8", "6x9", "6x10", "6x10-no-repeats")
_OPENINGS_COMPARED = 3


def every_board() -> Iterator[Board]:
    for pegs in range(2, MAX_PEGS + 1):
        for colours in range(2, MAX_COLOURS + 1):
            yield Board(pegs, colours)
            if colours >= pegs:
                yield Board(pegs, colours, False)
                yield Board(pegs, colours, False, "distinct")


def make(board: Board) -> tuple[Stored, int]:
    """The strategy to store for a board, and its total, which for an opening is an estimate."""
    start, widths = Position.of(board), WIDTHS.get(board_name(board))
    if board_name(board) in OPENINGS_ONLY:
        firsts, sizes = start.splits()
        likeliest = firsts[FEWEST_LIKELY_TRIES.totals(sizes).argsort()[:_OPENINGS_COMPARED]]
        return min((_opening(start, first) for first in likeliest.tolist()), key=lambda made: made[1])
    search = Search(start)
    for _ in search.widen(
        math.inf, lambda stage, done: None, sorted({1, widths[0]}) if widths else (1, 4, EVERY_GUESS)
    ):
        pass
    if widths and widths[1] > widths[0]:
        search.refine(widths[1])
    listed = {
        path_to(current.position(index)): start.space.text(guesses[index])
        for current, guesses in play_rounds(start, one_by_one(search.guess))
        for index in (guesses != current.lowest()).nonzero()[0].tolist()
    }
    return Stored("proven" if search.proven else "unproven", listed), search.total


def _opening(start: Position, first: int) -> tuple[Stored, int]:
    """After each clue, the best of every guess."""
    space = start.space
    listed, total = {"": space.text(first)}, float(len(start.codes))
    for clue in space.clue_numbers[:-1]:
        position = start.after(first, clue)
        if len(position.codes):
            second = FEWEST_LIKELY_TRIES._replace(quick=False).choose(position)
            listed[path_to(position)] = space.text(second)
            parts = filter(None, position.part_sizes(second)[:-1].tolist())
            total += len(position.codes) + sum(map(likely_tries, parts))
    return Stored("opening", listed), round(total)


def main(names: list[str]) -> None:
    boards = {board_name(board): board for board in every_board()}
    if unknown := set(names) - set(boards):
        sys.exit(f"no board is called {min(unknown)}: choose from {' '.join(boards)}")
    for name in names or boards:
        began = time.process_time()
        stored, total = make(boards[name])
        (FOLDER / f"{name}.gz").write_bytes(stored.to_bytes())
        average, seconds = total / boards[name].secret_count, time.process_time() - began
        print(f"{name}: {total} tries, {average:.4f} each, {stored.kind}, {seconds:.1f} s of CPU", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
