"""`OneStep.choose` as machine code, for a whole round of positions on every core."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.methods import TIE, Costs, OneStep
from pegwise.solver.search.compiled import (
    BLOCK_SIZES,
    OFFSETS,
    best_candidate,
    block_address,
    locate_traits,
    may_play,
    tally_many,
)
from pegwise.solver.search.compiled_symmetry import (
    MOST_SYMMETRIES,
    find_symmetries,
    has_lower_twin,
    is_block_of_twins,
)
from pegwise.solver.search.jit import inner, kernel
from pegwise.solver.search.threads import run_threads, thread_count
from pegwise.solver.search.vectors import scratch, tally_block
from pegwise.solver.search.workspace import BATCH, LANES, Tables, tables_for
from pegwise.solver.space import Codes, Space
from pegwise.solver.strategy import Round

_SHARES_PER_THREAD = 16


def compiled_chooser(
    space: Space, method: OneStep, costs: Costs, progress: Callable[[float], None]
) -> Callable[[Round], Codes]:
    """The method must favour singles, and count the winning clue as a part."""
    tables = tables_for(space)

    def choose(current: Round) -> Codes:
        guesses = current.lowest()
        wanted = current.larger_than(2)
        count = min(len(wanted), _SHARES_PER_THREAD * thread_count())
        shares = [wanted[first::count].copy() for first in range(count)]

        def job(_: int) -> None:
            with suppress(IndexError):
                while True:
                    _choose_each(tables, *current[1:4], shares.pop(), costs, method.worst_part_only, guesses)

        run_threads(job, lambda: progress(1 - len(shares) / max(count, 1)), shares.clear)
        return guesses

    return choose


@kernel
def _choose_each(
    tables: Tables,
    codes: Codes,
    starts: NDArray[np.intp],
    played: Codes,
    wanted: NDArray[np.intp],
    costs: Costs,
    worst_part_only: bool,
    guesses: Codes,
) -> None:
    for index in wanted:
        position = codes[starts[index] : starts[index + 1]]
        guess, clashes = best_candidate(tables, position) if len(position) <= tables.clue_count else (0, 1)
        guesses[index] = (
            _cheapest(tables, position, played[index], costs, worst_part_only) if clashes else guess
        )


@inner
def _cheapest(tables: Tables, codes: Codes, played: Codes, costs: Costs, worst_part_only: bool) -> int:
    offsets, symmetries = scratch(OFFSETS, np.uint16), scratch(MOST_SYMMETRIES, np.int64)
    sizes, wide_sizes = scratch(BLOCK_SIZES, np.uint8), scratch(BLOCK_SIZES, np.uint32)
    excess = scratch(LANES, np.uint16)
    size, few = len(codes), len(codes) <= BATCH
    symmetry_count = find_symmetries(tables, codes, played, symmetries)
    # Each unit of a guess's excess, bar the one for not winning, costs at least `rate`: most guesses are
    # ruled out by their excess alone.
    rate = np.inf
    for part in range(2, size + 1):
        rate = min(rate, (costs[part] - part * costs[1]) / (part - 1 + max(part - tables.clue_count, 0)))
    best, least, can_win, cut = 0, np.inf, False, 1 << 16
    locate_traits(tables, codes, offsets, 0)
    for block in range(len(tables.planes)):
        if is_block_of_twins(tables, block, symmetries) or not may_play(tables, codes, block * LANES, LANES):
            continue
        if (
            few
            and tally_block(tables.pegs, block_address(tables, block), offsets, 0, size, sizes, excess) > cut
        ):
            continue
        tallied = few
        for lane in range(min(LANES, len(tables.digits) - block * LANES)):
            guess = block * LANES + lane
            if (few and excess[lane] > cut) or has_lower_twin(tables, guess, symmetries, symmetry_count):
                continue
            if not may_play(tables, codes, guess, 1):
                continue
            if not tallied:
                tally_many(tables, codes, block, offsets, wide_sizes)
                tallied = True
            cost = 0.0
            for index in range(lane, tables.clue_count * LANES, LANES):
                part = sizes[index] if few else wide_sizes[index]
                cost = max(cost, costs[part]) if worst_part_only else cost + costs[part]
            wins = part == 1
            if cost < least - TIE or (cost <= least + TIE and wins and not can_win):
                best, least, can_win = guess, cost, wins
                if not worst_part_only:
                    cut = int((least + TIE - size * costs[1]) / rate) + 1
    return best
