"""The steps of the search as machine code. `plain` has the same steps in NumPy, and says what each does."""

from typing import Any

import numpy as np

from pegwise.rules.board import MAX_PEGS
from pegwise.solver.search.compiled_symmetry import (
    MOST_SYMMETRIES,
    find_symmetries,
    has_lower_twin,
    is_block_of_twins,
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
    ONE_TRY,
    RATING,
    SIZE,
    START,
    Tables,
    Words,
)
from pegwise.solver.space import CLUE_LIMIT, Codes, clue_numbers

BLOCK_SIZES = len(clue_numbers(MAX_PEGS)) * LANES
# The traits of so many codes are located once for all blocks. One more batch serves the others in turn.
_LOCATED = 8 * BATCH
OFFSETS = 2 * MAX_PEGS * (_LOCATED + BATCH)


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
def partition(tables: Tables, keys: Words, codes: Codes, guess: int, grouped: Codes, parts: Words) -> int:
    ends, part_keys = scratch(CLUE_LIMIT, np.int64), scratch(CLUE_LIMIT, np.int64)
    clue_limit = tables.pegs * (tables.pegs + 1) + 1
    for clue in range(clue_limit):
        ends[clue] = part_keys[clue] = 0
    for code in codes:
        clue = _clue(tables, guess, code)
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
    for code in codes:
        clue = _clue(tables, guess, code)
        grouped[ends[clue]] = code
        ends[clue] += 1
    return count


@inner
def locate_traits(tables: Tables, codes: Codes, offsets: Any, first: int) -> None:
    width = 2 * tables.pegs
    for index in range(min(len(codes), _LOCATED)):
        for trait in range(width):
            offsets[(first + index) * width + trait] = tables.traits[codes[index], trait] * LANES


@inner
def block_address(tables: Tables, block: int) -> Any:
    return tables.planes.ctypes.data + np.uintp(block * tables.planes.strides[0])


@inner
def tally_many(tables: Tables, codes: Codes, block: int, offsets: Any, sizes: Any) -> None:
    """`tally_block` for more codes than a byte can count."""
    batch_sizes, excess = scratch(BLOCK_SIZES, np.uint8), scratch(LANES, np.uint16)
    for index in range(tables.clue_count * LANES):
        sizes[index] = 0
    for start in range(0, len(codes), BATCH):
        batch = codes[start : start + BATCH]
        if start >= _LOCATED:
            locate_traits(tables, batch, offsets, _LOCATED)
        first = min(start, _LOCATED)
        tally_block(
            tables.pegs, block_address(tables, block), offsets, first, len(batch), batch_sizes, excess
        )
        for index in range(tables.clue_count * LANES):
            sizes[index] += batch_sizes[index]


@inner
def may_play(tables: Tables, codes: Codes, first: int, count: int) -> bool:
    """Whether any of `count` guesses in a row may be played. The codes are in order."""
    if not tables.consistent:
        return True
    low, high = 0, len(codes)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if codes[middle] < first else (low, middle)
    return low < len(codes) and bool(codes[low] < first + count)


@kernel
def shortlist(
    tables: Tables, codes: Codes, played: Codes, part_ratings: Words, limit: int, width: int, listed: Words
) -> tuple[int, int]:
    offsets, symmetries = scratch(OFFSETS, np.uint16), scratch(MOST_SYMMETRIES, np.int64)
    sizes, wide_sizes = scratch(BLOCK_SIZES, np.uint8), scratch(BLOCK_SIZES, np.uint32)
    excess = scratch(LANES, np.uint16)
    size, count, others = len(codes), 0, IMPOSSIBLE
    perfect, few = 2 * size - 1, size <= BATCH
    symmetry_count = find_symmetries(tables, codes, played, symmetries)
    # A narrow shortlist is the same whatever the limit, or remembered results would depend on it.
    cut = limit if width == EVERY_GUESS else IMPOSSIBLE
    locate_traits(tables, codes, offsets, 0)
    for block in range(len(tables.planes)):
        if is_block_of_twins(tables, block, symmetries) or not may_play(tables, codes, block * LANES, LANES):
            continue
        if few:
            least = perfect + tally_block(
                tables.pegs, block_address(tables, block), offsets, 0, size, sizes, excess
            )
            if least >= cut:
                others = min(others, least)
                continue
        tallied = few
        for lane in range(min(LANES, len(tables.digits) - block * LANES)):
            guess = block * LANES + lane
            if few and perfect + excess[lane] >= cut:
                others = min(others, perfect + excess[lane])
                continue
            if has_lower_twin(tables, guess, symmetries, symmetry_count) or not may_play(
                tables, codes, guess, 1
            ):
                continue
            if not tallied:
                tally_many(tables, codes, block, offsets, wide_sizes)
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
            elif width == EVERY_GUESS:
                listed[count, RATING], listed[count, GUESS] = rating, guess
                count += 1
            else:
                count = _keep_best(listed, count, width, rating, guess)
                if count == width:
                    cut = (listed[count - 1, RATING] >> LIKELY_SHIFT) // LIKELY_SCALE + 1
    _sort(listed, count)
    return count, others if width == EVERY_GUESS else IMPOSSIBLE


@inner
def _keep_best(listed: Words, count: int, width: int, rating: int, guess: int) -> int:
    slot = count
    while slot and listed[slot - 1, RATING] >> LIKELY_SHIFT > rating >> LIKELY_SHIFT:
        slot -= 1
    if slot and listed[slot - 1, RATING] >> LIKELY_SHIFT == rating >> LIKELY_SHIFT:
        if rating < listed[slot - 1, RATING]:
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
