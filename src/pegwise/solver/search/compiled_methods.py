"""`OneStep.choose` as machine code, for a whole round of positions on every core."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.methods import TIE, Costs, OneStep
from pegwise.solver.search.compiled import best_candidate, may_play
from pegwise.solver.search.compiled_mixes import (
    BLOCK_SIZES,
    MIX_BLOCKS,
    MIXES,
    OFFSETS,
    bound_mixes,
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
from pegwise.solver.search.threads import run_threads, thread_count
from pegwise.solver.search.vectors import scratch
from pegwise.solver.search.workspace import LANES, NO_GUESS, Tables, spreads_of, tables_for
from pegwise.solver.space import Codes, Space
from pegwise.solver.strategy import Round

_SHARES_PER_THREAD = 16


def compiled_chooser(
    space: Space, method: OneStep, costs: Costs, progress: Callable[[float], None]
) -> Callable[[Round], Codes]:
    """The method must favour singles, and count the winning clue as a part."""
    tables, worst_part_only = tables_for(space), method.worst_part_only
    combine = np.maximum if worst_part_only else np.add
    spreads = spreads_of(costs, space, combine)
    combine(spreads[-1, 1:], costs[1], out=spreads[-1, 1:])
    if (np.diff(costs, 2) < -TIE).any():
        # An even split may then not be the cheapest, so no mix can be ruled out.
        spreads[:] = -np.inf
    elif space.consistent:
        spreads[-1, 0] = np.inf

    def choose(current: Round) -> Codes:
        guesses = current.lowest()
        wanted = current.larger_than(2)
        count = min(len(wanted), _SHARES_PER_THREAD * thread_count())
        shares = [wanted[first::count].copy() for first in range(count)]

        def job(_: int) -> None:
            with suppress(IndexError):
                while True:
                    _choose_each(
                        tables, *current[1:4], shares.pop(), costs, spreads, worst_part_only, guesses
                    )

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
    spreads: Costs,
    worst_part_only: bool,
    guesses: Codes,
) -> None:
    for index in wanted:
        position = codes[starts[index] : starts[index + 1]]
        guess, clashes = best_candidate(tables, position) if len(position) <= tables.clue_count else (0, 1)
        guesses[index] = (
            _cheapest(tables, position, played[index], costs, spreads, worst_part_only) if clashes else guess
        )


@inner
def _cheapest(
    tables: Tables, codes: Codes, played: Codes, costs: Costs, spreads: Costs, worst_part_only: bool
) -> int:
    offsets, symmetries = scratch(OFFSETS, np.uint16), scratch(MOST_SYMMETRIES, np.int64)
    bounds, leasts = scratch(MIXES, np.float64), scratch(MIX_BLOCKS, np.float64)
    sizes = scratch(BLOCK_SIZES, np.uint32)
    absent, unplayed = free_colours(tables, codes, played)
    symmetry_count = find_symmetries(tables, played, absent, unplayed, symmetries)
    best, least, can_win = 0, np.inf, False
    locate_traits(tables, codes, offsets, 0)
    bound_mixes(tables, codes, offsets, spreads, worst_part_only, bounds, leasts)
    while True:
        mix, bound = take_least(tables, bounds, leasts, np.inf)
        if bound == np.inf or bound > least + 2 * TIE:
            return best
        if is_mix_of_twins(tables, mix, absent, unplayed):
            continue
        for block in range(tables.mix_blocks[mix], tables.mix_blocks[mix + 1]):
            tallied = False
            for lane in range(LANES):
                guess = tables.guesses[block, lane]
                if guess == NO_GUESS:
                    break
                if has_lower_twin(tables, guess, symmetries, symmetry_count) or not may_play(
                    tables, codes, guess
                ):
                    continue
                if not tallied:
                    tally_many(tables, codes, block, False, offsets, sizes)
                    tallied = True
                cost = 0.0
                for index in range(lane, tables.clue_count * LANES, LANES):
                    part = sizes[index]
                    cost = max(cost, costs[part]) if worst_part_only else cost + costs[part]
                wins = part == 1
                if cost < least - TIE or (cost <= least + TIE and (wins, best) > (can_win, guess)):
                    best, least, can_win = guess, cost, wins
