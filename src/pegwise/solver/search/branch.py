"""Branch and bound. This one source runs compiled when Numba is there, and as it stands otherwise."""

from typing import TYPE_CHECKING

from pegwise.solver.search.jit import COMPILED, inner, kernel
from pegwise.solver.search.workspace import (
    BEST,
    BOUND,
    BOUND_MASK,
    DONE,
    EVERY_GUESS,
    GUESS,
    IMPOSSIBLE,
    KEY,
    LIKELY_SCALE,
    LIKELY_SHIFT,
    LISTED,
    NO_GUESS,
    RATING,
    SIZE,
    START,
    TOTAL,
    UNCAPPED,
    Tables,
    Words,
    Workspace,
)
from pegwise.solver.space import Codes

if TYPE_CHECKING or not COMPILED:
    from pegwise.solver.search.plain import best_candidate, partition, shortlist
else:
    from pegwise.solver.search.compiled import best_candidate, partition, shortlist

_GUESS_BITS = 20
# A narrow search still tries every guess on sets up to this many times its width.
_EXHAUSTIVE_PER_WIDTH = 3
# Threads share out the work on sets larger than this.
_WORTH_SHARING = 64


@inner
def _width_for(size: int, width: int) -> int:
    return EVERY_GUESS if size <= _EXHAUSTIVE_PER_WIDTH * width else width


@inner
def _recall(work: Workspace, key: int) -> tuple[int, int]:
    """A total and the guess that reaches it, or else a lower bound and NO_GUESS."""
    slot = key & len(work.memory) - 1
    check, entry = work.memory[slot, 0], work.memory[slot, 1]
    # Mixing the entry into the check also rejects a slot that another thread is halfway through writing.
    if check ^ entry != key:
        return 0, NO_GUESS
    return entry >> _GUESS_BITS, (entry & (1 << _GUESS_BITS) - 1) - 1


@inner
def _remember(work: Workspace, key: int, total: int, guess: int) -> tuple[int, int]:
    slot, entry = key & len(work.memory) - 1, total << _GUESS_BITS | guess + 1
    work.memory[slot, 0], work.memory[slot, 1] = key ^ entry, entry
    return total, guess


@inner
def _question(work: Workspace, key: int, size: int, tries: int, width: int) -> int:
    """The key of a set of codes, made to differ for each cap and width that could change its total."""
    key ^= work.keys[-1 - tries] ^ (work.keys[-2 - UNCAPPED] >> 16) * (_width_for(size, width) - 1)
    # The last two bits keep slots apart by size, so that many cheap sets never evict a costly one.
    return int(key) & ~3 | (size > 14) + (size > 40) + (size > 150)


@inner
def _claim(work: Workspace, key: int, rows: Words, first: int, count: int, column: int) -> int:
    """Brings to `first` the next row that no other thread is working on, if there is one, and marks it.

    Returns the mark's slot. Threads that miss each other's marks only do the same work twice.
    """
    for row in range(first, count):
        mark = key ^ rows[row, column]
        slot: int = mark & len(work.claims) - 1
        if work.claims[slot] != mark:
            work.claims[slot] = mark
            for later in range(row, first, -1):
                for each in range(rows.shape[1]):
                    rows[later, each], rows[later - 1, each] = rows[later - 1, each], rows[later, each]
            return slot
    return -1


@inner
def _release(work: Workspace, slot: int) -> None:
    if slot >= 0:
        work.claims[slot] = 0


@kernel
def least_total(
    tables: Tables, work: Workspace, codes: Codes, key: int, depth: int, tries: int, width: int, limit: int
) -> tuple[int, int]:
    """The fewest tries in total for `codes`, and the first guess that reaches it.

    If that is not under `limit`, the result may instead be a lower bound of at least `limit`, and NO_GUESS.
    `work.played[:depth]` led here, each code may take `tries` more, and `width` guesses are followed.
    Threads that ask the same question take its guesses in turn, and learn each other's results from memory.
    """
    size = len(codes)
    # Under a loose limit nearly every guess would be listed, so first hope for an ordinary total.
    hope = (work.ratings[UNCAPPED, size] >> LIKELY_SHIFT) // LIKELY_SCALE + 1 + size // 32
    if limit > hope and _width_for(size, width) == EVERY_GUESS:
        floor, best = least_total(tables, work, codes, key, depth, tries, width, hope)
        if best != NO_GUESS:
            return floor, best
    key = _question(work, key, size, tries, width)
    floor, best = _recall(work, key)
    if best != NO_GUESS or floor >= limit:
        return floor, best
    if not floor and size <= tables.clue_count + 1:
        guess, clashes = best_candidate(tables, codes)
        floor = 2 * size - 1 + min(clashes, 1)
        if clashes < 2 and tries >= min(size, 2) + clashes:
            return _remember(work, key, floor, guess)
        if floor >= limit:
            return _remember(work, key, floor, NO_GUESS)
    if work.stop[0]:
        return IMPOSSIBLE, NO_GUESS

    later = tries if tries == UNCAPPED else tries - 1
    listed, grouped, parts = work.shortlists[depth], work.codes[depth], work.parts[depth]
    shared, narrow = size > _WORTH_SHARING, _width_for(size, width) != EVERY_GUESS
    count, least = shortlist(tables, work, codes, depth, later, limit, _width_for(size, width))
    state, best_rating = work.states[depth], 0
    for rank in range(count):
        claim = _claim(work, key, listed, rank, count, GUESS) if shared else -1
        guess, rating = listed[rank, GUESS], listed[rank, RATING]
        # At a tie the better rated guess wins, even if it was put off.
        bar = limit + (best != NO_GUESS and (rating, guess) < (best_rating, best))
        total = max(rating & BOUND_MASK, floor)
        if total < bar:
            state[DONE], state[LISTED] = rank, count
            work.played[depth], total = guess, rating & BOUND_MASK
            part_count = partition(tables, work, codes, guess, depth)
            unasked = 0
            for part in range(part_count):
                unasked += parts[part, SIZE]
                plain = work.ratings[later, parts[part, SIZE]] & BOUND_MASK
                known = _recall(work, _question(work, parts[part, KEY], parts[part, SIZE], later, width))[0]
                parts[part, BOUND] = max(plain, known)
                total += parts[part, BOUND] - plain
            # Three rounds over the parts, until the guess is ruled out. The first asks only whether each
            # needs one try more than its bound. The second asks each for its share of what is missing, as
            # a bound costs far more to prove the nearer it is to the truth. The third solves each.
            for step in range(3 * part_count):
                if total >= bar:
                    break
                stage, part = divmod(step, part_count)
                # A narrow search has too few guesses to go round, so its parts are shared out too.
                taken = _claim(work, key, parts, part, part_count, KEY) if stage and shared and narrow else -1
                more = bar - total if stage else 1
                if stage == 1:
                    more = min(more, more * parts[part, SIZE] * 9 // (8 * unasked) + 1)
                    unasked -= parts[part, SIZE]
                bound, start = parts[part, BOUND], parts[part, START]
                found = least_total(
                    tables,
                    work,
                    grouped[start : start + parts[part, SIZE]],
                    parts[part, KEY],
                    depth + 1,
                    later,
                    width,
                    bound + more,
                )[0]
                _release(work, taken)
                parts[part, BOUND] = found
                total += found - bound
        _release(work, claim)
        if work.stop[0]:
            return IMPOSSIBLE, NO_GUESS
        least = min(least, total)
        if total < bar:
            best, best_rating, limit = guess, rating, total
            state[TOTAL], state[BEST] = total, guess
    return _remember(work, key, limit if best != NO_GUESS else least, best)
