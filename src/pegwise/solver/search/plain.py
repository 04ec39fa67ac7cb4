"""The steps of the search in NumPy alone. `compiled` has the same steps as machine code."""

import numpy as np

from pegwise.rules import Board
from pegwise.solver.search.workspace import (
    BOUND_MASK,
    EVERY_GUESS,
    IMPOSSIBLE,
    KEY,
    LIKELY_SHIFT,
    ONE_TRY,
    Tables,
    Workspace,
)
from pegwise.solver.space import Bytes, Codes, space_of
from pegwise.solver.symmetry import unlike_guesses
from pegwise.solver.tally import tally

# With fewer pairs of code and guess than this, finding symmetries takes longer than it saves.
_WORTH_REDUCING = 200_000


def _clues(tables: Tables, guesses: Codes, codes: Codes) -> Bytes:
    shared = np.bitwise_count(tables.marks[guesses][:, None] & tables.marks[codes])
    return np.asarray(tables.pegs * shared[..., 1] + shared[..., 0])


def best_candidate(tables: Tables, codes: Codes) -> tuple[int, int]:
    """The first of the codes that leaves the fewest of them sharing a clue, and that number, up to 2."""
    seen = np.bitwise_or.reduce(np.int64(1) << _clues(tables, codes, codes), 1)
    part_counts = np.bitwise_count(seen)
    best = part_counts.argmax()
    return int(codes[best]), min(len(codes) - int(part_counts[best]), 2)


def partition(tables: Tables, work: Workspace, codes: Codes, guess: int, depth: int) -> int:
    """Groups the codes by clue, and lists the parts of three or more, smallest first."""
    keys, grouped, parts = work.keys, work.codes[depth], work.parts[depth]
    clues = _clues(tables, np.array([guess]), codes)[0]
    grouped[: len(codes)] = ordered = codes[clues.argsort(kind="stable")]
    sizes = np.bincount(clues)
    sizes = sizes[sizes > 0]
    starts = sizes.cumsum() - sizes
    listed = np.array([starts, sizes, np.bitwise_xor.reduceat(keys[ordered], starts)]).T
    count = np.count_nonzero(sizes > 2)
    parts[:count, : KEY + 1] = listed[sizes.argsort(kind="stable")[len(sizes) - count :]]
    return int(count)


def shortlist(
    tables: Tables, work: Workspace, codes: Codes, depth: int, later: int, limit: int, width: int
) -> tuple[int, int]:
    """Rates the guesses to follow, best first. Returns their number, and a bound for those left out.

    Each code has `later` tries after the guess. At full width they are all that may total less than `limit`.
    Otherwise they are the `width` best with different likely totals, and the others count as impossible.
    """
    played, part_ratings, listed = work.played[:depth], work.ratings[later], work.shortlists[depth]
    board = Board(tables.pegs, tables.colours, tables.repeats, "distinct" if tables.distinct else "any")
    space = space_of(board, tables.consistent)
    guesses = codes if space.consistent else space.codes
    if reduced := len(codes) * len(guesses) > _WORTH_REDUCING:
        guesses = unlike_guesses(space, codes, played.tolist())
    sizes = tally(space, codes, guesses)[:-1]
    ratings = part_ratings.take(sizes).sum(0) + len(codes) * ONE_TRY
    bounds = np.where(sizes.max(0) < len(codes), ratings & BOUND_MASK, IMPOSSIBLE)
    cut = limit if width == EVERY_GUESS else IMPOSSIBLE
    kept = np.flatnonzero(bounds < min(cut, IMPOSSIBLE))
    kept = kept[ratings[kept].argsort(kind="stable")]
    if width != EVERY_GUESS:
        kept = kept[np.diff(ratings[kept] >> LIKELY_SHIFT, prepend=0) > 0][:width]
    elif not reduced and len(kept) > 4:
        kept = kept[np.isin(guesses[kept], unlike_guesses(space, codes, played.tolist()))]
    listed[: len(kept)] = np.column_stack([ratings[kept], guesses[kept]])
    return len(kept), int(bounds.min(where=bounds >= cut, initial=IMPOSSIBLE))
