"""Finds the few mixes whose guesses are worth scoring, and hands them out from the most promising."""

from math import comb
from typing import Any

import numpy as np

from pegwise.rules.board import MAX_COLOURS, MAX_PEGS
from pegwise.solver.search.jit import inner
from pegwise.solver.search.vectors import scratch, tally_block, tally_mixes
from pegwise.solver.search.workspace import BATCH, LANES, Tables
from pegwise.solver.space import Codes, clue_numbers

BLOCK_SIZES = len(clue_numbers(MAX_PEGS)) * LANES
MIX_BLOCKS = -(-comb(MAX_COLOURS + MAX_PEGS - 1, MAX_PEGS) // LANES)
MIXES = MIX_BLOCKS * LANES
# The traits of so many codes are located once for all blocks. One more batch serves the others in turn.
_LOCATED = 8 * BATCH
OFFSETS = 2 * MAX_PEGS * (_LOCATED + BATCH)


@inner
def locate_traits(tables: Tables, codes: Codes, offsets: Any, first: int) -> None:
    width = 2 * tables.pegs
    for index in range(min(len(codes), _LOCATED)):
        for trait in range(width):
            offsets[(first + index) * width + trait] = tables.traits[codes[index], trait] * LANES


@inner
def address_of(planes: Any, block: int) -> Any:
    return planes.ctypes.data + np.uintp(block * planes.strides[0])


@inner
def tally_many(tables: Tables, codes: Codes, block: int, of_mixes: bool, offsets: Any, sizes: Any) -> None:
    """`tally_block` or `tally_mixes`, for more codes than a byte can count."""
    batch_sizes, excess = scratch(BLOCK_SIZES, np.uint8), scratch(LANES, np.uint16)
    length = (tables.pegs + 1 if of_mixes else tables.clue_count) * LANES
    for index in range(length):
        sizes[index] = 0
    for start in range(0, len(codes), BATCH):
        batch = codes[start : start + BATCH]
        if start >= _LOCATED:
            locate_traits(tables, batch, offsets, _LOCATED)
        first, count = min(start, _LOCATED), len(batch)
        if of_mixes:
            address = address_of(tables.mix_planes, block)
            tally_mixes(tables.pegs, address, offsets, first, count, batch_sizes, excess)
        else:
            tally_block(
                tables.pegs, address_of(tables.planes, block), offsets, first, count, batch_sizes, excess
            )
        for index in range(length):
            sizes[index] += batch_sizes[index]


@inner
def bound_mixes(
    tables: Tables, codes: Codes, offsets: Any, spreads: Any, worst_part_only: bool, bounds: Any, leasts: Any
) -> None:
    """Writes the least that any guess of each mix can cost, and the least of each block of mixes."""
    sizes = scratch(BLOCK_SIZES, np.uint32)
    for block in range(len(tables.mix_planes)):
        tally_many(tables, codes, block, True, offsets, sizes)
        for lane in range(LANES):
            bound = spreads[0, sizes[lane]]
            for found in range(1, tables.pegs + 1):
                cost = spreads[found, sizes[found * LANES + lane]]
                bound = max(bound, cost) if worst_part_only else bound + cost
            bounds[block * LANES + lane] = bound
        _note_least(block, bounds, leasts)


@inner
def bound_mixes_of_few(tables: Tables, count: int, offsets: Any, bounds: Any, leasts: Any) -> None:
    """The same for the tries that the parts of up to 255 codes need, all in vectors."""
    sizes, excess = scratch(BLOCK_SIZES, np.uint8), scratch(LANES, np.uint16)
    for block in range(len(tables.mix_planes)):
        least = tally_mixes(
            tables.pegs, address_of(tables.mix_planes, block), offsets, 0, count, sizes, excess
        )
        leasts[block] = count - 1 + least
        for lane in range(LANES):
            bounds[block * LANES + lane] = count - 1 + excess[lane]


@inner
def _note_least(block: int, bounds: Any, leasts: Any) -> None:
    least = bounds[block * LANES]
    for lane in range(LANES):
        least = min(least, bounds[block * LANES + lane])
    leasts[block] = least


@inner
def take_least(tables: Tables, bounds: Any, leasts: Any, taken: Any) -> tuple[int, Any]:
    """The mix with the least bound, and that bound, which becomes `taken`."""
    least, block = leasts[0], 0
    for other in range(len(tables.mix_planes)):
        least = min(least, leasts[other])
    while leasts[block] != least:
        block += 1
    mix = block * LANES
    while bounds[mix] != least:
        mix += 1
    bounds[mix] = taken
    _note_least(block, bounds, leasts)
    return mix, least
