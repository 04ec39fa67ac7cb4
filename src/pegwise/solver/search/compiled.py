"""The steps of the search as machine code. `plain` has the same steps in NumPy, and says what each does."""

import numpy as np

from pegwise.solver.search.compiled_mixes import (
    BLOCK_SIZES,
    MIX_BLOCKS,
    MIXES,
    OFFSETS,
    address_of,
    bound_mixes,
    bound_mixes_of_few,
    locate_traits,
    take_least,
    tally_many,
)
from pegwise.solver.search.compiled_symmetry import (
    MOST_SYMMETRIES,
    find_symmetries,
    free_colours,
    has_lower_twin,
    is_mix_of_twins,
)
from pegwise.solver.search.jit import inner, kernel
from pegwise.solver.search.vectors import popcount, scratch, tally_block
from pegwise.solver.search.workspace import (
    BATCH,
    BOUND_MASK,
    EVERY_GUESS,
    GUESS,
    IMPOSSIBLE,
    KEY,
    LANES,
    LIKELY_SCALE,
    LIKELY_SHIFT,
    NEVER,
    NO_GUESS,
    ONE_TRY,
    RATING,
    SIZE,
    START,
    Tables,
    Words,
    Workspace,
)
from pegwise.solver.space import CLUE_LIMIT, Codes


@inner
def _clue(tables: Tables, guess: int, secret: int) -> int:
    marks = tables.marks
    exact: int = popcount(marks[guess, 0] & marks[secret, 0])
    found: int = popcount(marks[guess, 1] & marks[secret, 1])
    return tables.pegs * found + exact


@inner
def best_candidate(tables: Tables, codes: Codes) -> tuple[int, int]:
    best, fewest = 0, 2
    for guess in codes:
        seen = clashes = 0
        for secret in codes:
            clue = _clue(tables, guess, secret)
            clashes += seen >> clue & 1
            seen |= 1 << clue
        if clashes < fewest:
            best, fewest = guess, clashes
            if not clashes:
                break
    return best, fewest


@inner
def partition(tables: Tables, work: Workspace, codes: Codes, guess: int, depth: int) -> int:
    keys, clues, grouped, parts = work.keys, work.clues, work.codes[depth], work.parts[depth]
    ends, part_keys = scratch(CLUE_LIMIT, np.int64), scratch(CLUE_LIMIT, np.int64)
    clue_limit = tables.pegs * (tables.pegs + 1) + 1
    for clue in range(clue_limit):
        ends[clue] = part_keys[clue] = 0
    for index, code in enumerate(codes):
        clue = clues[index] = _clue(tables, guess, code)
        ends[clue] += 1
        part_keys[clue] ^= keys[code]
    count = start = 0
    for clue in range(clue_limit):
        size, ends[clue] = ends[clue], start
        if size > 2:
            slot = count
            while slot and parts[slot - 1, SIZE] > size:
                for column in range(KEY + 1):
                    parts[slot, column] = parts[slot - 1, column]
                slot -= 1
            parts[slot, START], parts[slot, SIZE], parts[slot, KEY] = start, size, part_keys[clue]
            count += 1
        start += size
    for index, code in enumerate(codes):
        grouped[ends[clues[index]]] = code
        ends[clues[index]] += 1
    return count


@inner
def may_play(tables: Tables, codes: Codes, guess: int) -> bool:
    """The codes are in order."""
    if not tables.consistent:
        return True
    low, high = 0, len(codes)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if codes[middle] < guess else (low, middle)
    return low < len(codes) and bool(codes[low] == guess)


@kernel
def shortlist(
    tables: Tables, work: Workspace, codes: Codes, depth: int, later: int, limit: int, width: int
) -> tuple[int, int]:
    offsets, symmetries = scratch(OFFSETS, np.uint16), scratch(MOST_SYMMETRIES, np.int64)
    sizes, wide_sizes = scratch(BLOCK_SIZES, np.uint8), scratch(BLOCK_SIZES, np.uint32)
    bounds, leasts, excess = (
        scratch(MIXES, np.int32),
        scratch(MIX_BLOCKS, np.int32),
        scratch(LANES, np.uint16),
    )
    played, part_ratings, listed = work.played[:depth], work.ratings[later], work.shortlists[depth]
    size, count, symmetry_count, others = len(codes), 0, 0, IMPOSSIBLE
    perfect, few, narrow = 2 * size - 1, size <= BATCH, width != EVERY_GUESS
    absent, unplayed = free_colours(tables, codes, played)
    # A narrow shortlist is the same whatever the limit, or remembered results would depend on it.
    cut = IMPOSSIBLE if narrow else limit
    # Where the best guess is listed that leaves no three codes together, and so has its bound for its total.
    sure = -1
    locate_traits(tables, codes, offsets, 0)
    if few and not narrow and not tables.consistent:
        bound_mixes_of_few(tables, size, offsets, bounds, leasts)
    else:
        bound_mixes(tables, codes, offsets, work.spreads[int(narrow)], False, bounds, leasts)
    while True:
        mix, least = take_least(tables, bounds, leasts, NEVER)
        # Mixes past the cut are still worth a look while they may lower the bound on the others.
        if size + (least // LIKELY_SCALE if narrow else least) >= (cut if narrow or sure >= 0 else others):
            break
        if is_mix_of_twins(tables, mix, absent, unplayed):
            continue
        for block in range(tables.mix_blocks[mix], tables.mix_blocks[mix + 1]):
            tallied = few
            if few:
                address = address_of(tables.planes, block)
                least = perfect + tally_block(tables.pegs, address, offsets, 0, size, sizes, excess)
                if least >= cut:
                    others = min(others, least)
                    continue
            symmetry_count = symmetry_count or find_symmetries(tables, played, absent, unplayed, symmetries)
            for lane in range(LANES):
                guess = tables.guesses[block, lane]
                if guess == NO_GUESS:
                    break
                if few and perfect + excess[lane] >= cut:
                    others = min(others, perfect + excess[lane])
                    continue
                if has_lower_twin(tables, guess, symmetries, symmetry_count) or not may_play(
                    tables, codes, guess
                ):
                    continue
                if not tallied:
                    tally_many(tables, codes, block, False, offsets, wide_sizes)
                    tallied = True
                rating, largest = size * ONE_TRY, 0
                for index in range(lane, (tables.clue_count - 1) * LANES, LANES):
                    part = sizes[index] if few else wide_sizes[index]
                    rating += part_ratings[part]
                    largest = max(largest, part)
                bound = rating & BOUND_MASK
                if largest == size:
                    continue
                if bound >= cut:
                    others = min(others, bound)
                elif narrow:
                    count = _keep_best(listed, count, width, rating, guess)
                    if count == width:
                        cut = (listed[count - 1, RATING] >> LIKELY_SHIFT) // LIKELY_SCALE + 1
                elif sure < 0 or bound < cut - 1 or _precedes(rating, guess, listed, sure):
                    listed[count, RATING], listed[count, GUESS] = rating, guess
                    if largest <= 2:
                        sure, cut = count, bound + 1
                    count += 1
    _sort(listed, count)
    return count, IMPOSSIBLE if narrow else others


@inner
def _precedes(rating: int, guess: int, listed: Words, rank: int) -> bool:
    return (rating, guess) < (listed[rank, RATING], listed[rank, GUESS])


@inner
def _keep_best(listed: Words, count: int, width: int, rating: int, guess: int) -> int:
    slot = count
    while slot and listed[slot - 1, RATING] >> LIKELY_SHIFT > rating >> LIKELY_SHIFT:
        slot -= 1
    if slot and listed[slot - 1, RATING] >> LIKELY_SHIFT == rating >> LIKELY_SHIFT:
        if _precedes(rating, guess, listed, slot - 1):
            listed[slot - 1, RATING], listed[slot - 1, GUESS] = rating, guess
        return count
    for later in range(count, slot, -1):
        listed[later, RATING], listed[later, GUESS] = listed[later - 1, RATING], listed[later - 1, GUESS]
    listed[slot, RATING], listed[slot, GUESS] = rating, guess
    return min(count + 1, width)


@inner
def _sort(listed: Words, count: int) -> None:
    """Shell's sort: Numba's own needs its runtime."""
    gap = count
    while gap > 1:
        gap = gap // 3 + 1
        for index in range(gap, count):
            rating, guess, slot = listed[index, RATING], listed[index, GUESS], index
            while slot >= gap:
                earlier_rating, earlier_guess = listed[slot - gap, RATING], listed[slot - gap, GUESS]
                if earlier_rating < rating or (earlier_rating == rating and earlier_guess < guess):
                    break
                listed[slot, RATING], listed[slot, GUESS] = earlier_rating, earlier_guess
                slot -= gap
            listed[slot, RATING], listed[slot, GUESS] = rating, guess
