"""The arrays that the search reads and writes. Compiled code allocates nothing, so they are made here."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.estimates import likely_tries
from pegwise.solver.position import MAX_ROWS
from pegwise.solver.space import CLUE_LIMIT, Bytes, Codes, Space

Words = NDArray[np.int64]

# A total that no strategy reaches: the codes cannot be cracked in the tries left, or the search was stopped.
IMPOSSIBLE = 1 << 21
# As a number of tries left, no limit.
UNCAPPED = MAX_ROWS + 1
# As a width, every guess.
EVERY_GUESS = 1 << 16

# A rating is one word that sorts guesses best first: likely total, then lower bound.
LIKELY_SHIFT = 28
BOUND_MASK = (1 << LIKELY_SHIFT) - 1
LIKELY_SCALE = 64
# What each code adds to a rating: one try, for the guess itself.
ONE_TRY = LIKELY_SCALE << LIKELY_SHIFT | 1

# Guesses scored at once, and codes counted before a byte would overflow.
LANES, BATCH = 32, 255
# Columns of `Workspace.parts`.
START, SIZE, KEY, BOUND = range(4)
# Columns of a shortlist.
RATING, GUESS = range(2)


class Tables(NamedTuple):
    """What never changes on a board."""

    pegs: int
    colours: int
    repeats: bool
    distinct: bool
    consistent: bool
    clue_count: int
    digits: Bytes  # [code, place]
    traits: Bytes  # [code] as in Space
    planes: Bytes  # [block of guesses, trait, lane] what sharing that trait adds to a clue
    marks: Words  # [code] one bit per trait: places in one word, ranks in the other
    shared_pegs: Words  # [block] how many first pegs its guesses have in common
    orders: Bytes  # every order of the places


class Workspace(NamedTuple):
    """One thread's view of a search. The first four arrays are shared between threads."""

    keys: Words  # [code] random; a set of codes is known by the XOR of its keys
    ratings: Words  # [tries left, size of a part] what that part adds to a rating
    memory: Words  # [slot] what is known about sets of codes already met
    stop: Bytes
    codes: Codes  # [depth] the codes of the position at that depth, part by part
    played: Codes
    parts: Words  # [depth, part]
    shortlists: Words  # [depth, rank]


def tables_for(space: Space) -> Tables:
    length = -(-space.size // LANES) * space.trait_count * LANES
    # A vector that straddles two cache lines costs two loads.
    buffer = np.zeros(length + LANES, np.uint8)
    planes = buffer[-buffer.ctypes.data % LANES :][:length].reshape(-1, space.trait_count, LANES)
    marks = np.zeros((space.size, 2), np.int64)
    blocks, lanes = np.divmod(space.codes, LANES)
    for index, trait in enumerate(space.traits):
        kind = index // space.pegs
        planes[blocks, trait, lanes] = space.pegs if kind else 1
        marks[:, kind] |= np.int64(1) << trait % (space.trait_count // 2)
    firsts = np.arange(0, space.size, LANES)
    lasts = np.minimum(firsts + LANES, space.size) - 1
    return Tables(
        pegs=space.pegs,
        colours=space.colours,
        repeats=space.board.repeats,
        distinct=space.distinct,
        consistent=space.consistent,
        clue_count=len(space.clue_numbers),
        digits=np.ascontiguousarray(space.digits.T),
        traits=np.ascontiguousarray(space.traits.T),
        planes=planes,
        marks=marks,
        shared_pegs=(space.digits[:, firsts] == space.digits[:, lasts]).cumprod(0).sum(0),
        orders=np.array(list(permutations(range(space.pegs))), np.uint8),
    )


def workspaces_for(space: Space, code_count: int, count: int) -> list[Workspace]:
    keys = np.random.default_rng(0).integers(1 << 63, size=space.size + 64)
    ratings = _ratings(code_count, len(space.clue_numbers) - 1)
    memory = np.zeros((1 << min(22, 2 * space.size.bit_length() - 3), 2), np.int64)
    stop = np.zeros(1, np.uint8)
    # The rows given, then the longest line of guesses that each tell something.
    depths = MAX_ROWS + space.pegs * space.colours + 2
    return [
        Workspace(
            keys,
            ratings,
            memory,
            stop,
            codes=np.empty((depths, code_count), np.int32),
            played=np.zeros(depths, np.int32),
            parts=np.zeros((depths, CLUE_LIMIT, 4), np.int64),
            shortlists=np.empty((depths, space.size + 1, 2), np.int64),
        )
        for _ in range(count)
    ]


def _ratings(largest: int, branches: int) -> Words:
    """At best, one code is cracked on the first try, `branches` on the second, its square on the third…"""
    sizes = np.arange(largest + 1)
    likely = np.array([0, *(round(LIKELY_SCALE * likely_tries(size)) for size in range(1, largest + 1))])
    capacities = [0]
    while capacities[-1] < largest:
        capacities.append(1 + branches * capacities[-1])
    bounds = sum(np.maximum(sizes - capacity, 0) for capacity in capacities)
    ratings = np.empty((UNCAPPED + 1, largest + 1), np.int64)
    ratings[:] = np.maximum(likely, LIKELY_SCALE * bounds) << LIKELY_SHIFT | bounds
    for tries, capacity in enumerate(capacities):
        ratings[tries, capacity + 1 :] |= IMPOSSIBLE
    return ratings
