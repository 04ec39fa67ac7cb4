"""Branch and bound. This one source runs compiled when Numba is there, and as it stands otherwise."""

from typing import TYPE_CHECKING

from pegwise.solver.search.jit import COMPILED, inner, kernel
from pegwise.solver.search.workspace import (
    BOUND,
    BOUND_MASK,
    EVERY_GUESS,
    GUESS,
    IMPOSSIBLE,
    KEY,
    LIKELY_SCALE,
    LIKELY_SHIFT,
    RATING,
    SIZE,
    START,
    UNCAPPED,
    Tables,
    Workspace,
)
from pegwise.solver.space import Codes

if TYPE_CHECKING or not COMPILED:
    from pegwise.solver.search.plain import best_candidate, partition, shortlist
else:
    from pegwise.solver.search.compiled import best_candidate, partition, shortlist

__all__ = ["least_total", "shortlist", "width_for"]

NO_GUESS = -1
_GUESS_BITS = 20
# A narrow search still tries every guess on sets up to this many times its width.
_EXHAUSTIVE_PER_WIDTH = 3


def width_for(size: int, width: int) -> int:
    return EVERY_GUESS if size <= _EXHAUSTIVE_PER_WIDTH * width else width


_width_for = inner(width_for)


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
    return int(key) & ~3 | (size > 8) + (size > 24) + (size > 72)


@kernel
def least_total(
    tables: Tables, work: Workspace, codes: Codes, key: int, depth: int, tries: int, width: int, limit: int
) -> tuple[int, int]:
    """The fewest tries in total for `codes`, and the first guess that reaches it.

    If that is not under `limit`, the result may instead be a lower bound of at least `limit`, and NO_GUESS.
    `work.played[:depth]` led here, each code may take `tries` more, and `width` guesses are followed.
    """
    size = len(codes)
    # Under a loose limit nearly every guess would be listed, so first hope for an ordinary total.
    hope = (work.ratings[UNCAPPED, size] >> LIKELY_SHIFT) // LIKELY_SCALE + 2 + size // 8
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
    count, least = shortlist(
        tables, codes, work.played[:depth], work.ratings[later], limit, _width_for(size, width), listed
    )
    for rank in range(count):
        guess, total = listed[rank, GUESS], listed[rank, RATING] & BOUND_MASK
        if total < limit:
            work.played[depth] = guess
            part_count = partition(tables, work.keys, codes, guess, grouped, parts)
            for part in range(part_count):
                plain = work.ratings[later, parts[part, SIZE]] & BOUND_MASK
                known = _recall(work, _question(work, parts[part, KEY], parts[part, SIZE], later, width))[0]
                parts[part, BOUND] = max(plain, known)
                total += parts[part, BOUND] - plain
            # First ask of each part only whether it needs one try more than its bound, which is quick
            # and is often enough to rule the guess out. Then solve each.
            for step in range(2 * part_count):
                if total >= limit:
                    break
                glance = step < part_count
                part = part_count - 1 - step if glance else step - part_count
                bound, start = parts[part, BOUND], parts[part, START]
                found = least_total(
                    tables,
                    work,
                    grouped[start : start + parts[part, SIZE]],
                    parts[part, KEY],
                    depth + 1,
                    later,
                    width,
                    bound + (1 if glance else limit - total),
                )[0]
                parts[part, BOUND] = found
                total += found - bound
        if work.stop[0]:
            return IMPOSSIBLE, NO_GUESS
        least = min(least, total)
        if total < limit:
            best, limit = guess, total
            if total <= floor:
                break
    return _remember(work, key, limit if best != NO_GUESS else least, best)
