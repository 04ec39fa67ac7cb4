"""The arrays that the search reads and writes. Compiled code allocates nothing, so they are made here."""

from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.estimates import likely_tries
from pegwise.solver.position import MAX_ROWS
from pegwise.solver.space import CLUE_LIMIT, Bytes, Codes, Space

Words = NDArray[np.int64]

# A total that no strategy reaches: the codes cannot be cracked in the tries left, or the search was stopped.
IMPOSSIBLE = 1 << 21
# As the bound of a mix, one that need not be looked at.
NEVER = 1 << 30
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
# Columns of `Workspace.states`.
DONE, LISTED, TOTAL, BEST = range(4)
NO_GUESS = -1
_CLAIMS = 1 << 12


class Tables(NamedTuple):
    """What never changes on a board.

    A mix is a guess's colours in no order. Its guesses all find as many pegs of a code, so one look at
    the mix bounds them all. They fill blocks of their own.
    """

    pegs: int
    colours: int
    repeats: bool
    distinct: bool
    consistent: bool
    clue_count: int
    digits: Bytes  # [code, place]
    traits: Bytes  # [code] as in Space
    marks: Words  # [code] one bit per trait: places in one word, ranks in the other
    planes: Bytes  # [block of guesses, trait, lane] what sharing that trait adds to a clue
    guesses: Codes  # [block of guesses, lane] NO_GUESS after its mix's last
    mix_planes: Bytes  # [block of mixes, trait, lane] 1 for each of its ranks
    mix_colours: Codes  # [mix] one bit per colour
    mix_blocks: Codes  # [mix] its first block of guesses, which ends the mix before
    orders: Bytes  # every order of the places


class Workspace(NamedTuple):
    """One thread's view of a search. The first six arrays are shared between threads."""

    keys: Words  # [code] random; a set of codes is known by the XOR of its keys
    ratings: Words  # [tries left, size of a part] what that part adds to a rating
    spreads: Codes  # [bound or likely total, pegs found, codes] the least that they add to a rating
    memory: Words  # [slot] what is known about sets of codes already met
    claims: Words  # [slot] what some thread is working on
    stop: Bytes
    codes: Codes  # [depth] the codes of the position at that depth, part by part
    clues: Bytes  # [code of a position] while it is being split
    played: Codes
    parts: Words  # [depth, part]
    shortlists: Words  # [depth, rank]
    states: Words  # [depth] how far its shortlist has got, and the best so far


def losing_clues(pegs: int) -> list[int]:
    """For each number of pegs found, how many clues have it and do not win."""
    return [*range(1, pegs + 1), pegs - 1]


def _blank_planes(blocks: int, space: Space) -> Bytes:
    length = blocks * space.trait_count * LANES
    # A vector that straddles two cache lines costs two loads.
    buffer = np.zeros(length + LANES, np.uint8)
    return buffer[-buffer.ctypes.data % LANES :][:length].reshape(blocks, -1, LANES)


def tables_for(space: Space) -> Tables:
    marks = np.zeros((space.size, 2), np.int64)
    for index, trait in enumerate(space.traits):
        marks[:, index // space.pegs] |= np.int64(1) << trait % (space.trait_count // 2)
    ranks, examples, sizes = np.unique(marks[:, 1], return_index=True, return_counts=True)
    mix_blocks = np.concatenate([[0], np.cumsum(-(-sizes // LANES))])
    ordered = marks[:, 1].argsort(kind="stable")
    padding = np.repeat(mix_blocks[:-1] * LANES - (sizes.cumsum() - sizes), sizes)
    blocks, lanes = np.divmod(space.codes + padding, LANES)
    guesses = np.full((mix_blocks[-1], LANES), NO_GUESS, np.int32)
    guesses[blocks, lanes] = ordered
    planes, mix_planes = _blank_planes(len(guesses), space), _blank_planes(-(-len(ranks) // LANES), space)
    planes[blocks, space.traits[: space.pegs, ordered], lanes] = 1
    planes[blocks, space.traits[space.pegs :, ordered], lanes] = space.pegs
    blocks, lanes = np.divmod(np.arange(len(ranks)), LANES)
    mix_planes[blocks, space.traits[space.pegs :, examples], lanes] = 1
    # The lanes after the last mix are mixes with no guess.
    spare = (0, -len(ranks) % LANES)
    return Tables(
        pegs=space.pegs,
        colours=space.colours,
        repeats=space.board.repeats,
        distinct=space.distinct,
        consistent=space.consistent,
        clue_count=len(space.clue_numbers),
        digits=np.ascontiguousarray(space.digits.T),
        traits=np.ascontiguousarray(space.traits.T),
        marks=marks,
        planes=planes,
        guesses=guesses,
        mix_planes=mix_planes,
        mix_colours=np.pad(ranks & (1 << space.colours) - 1, spare).astype(np.int32),
        mix_blocks=np.pad(mix_blocks, spare, "edge").astype(np.int32),
        orders=np.array(list(permutations(range(space.pegs))), np.uint8),
    )


def spreads_of(costs: NDArray[Any], space: Space, combine: np.ufunc = np.add) -> NDArray[np.float64]:
    """[pegs found, codes] the least that those codes can cost, if `costs` by size are convex.

    At best they are shared evenly between the clues that find so many pegs, and one of them wins.
    """
    spreads = np.zeros((space.pegs + 1, len(costs)))
    for found, clues in enumerate(losing_clues(space.pegs)):
        losers = np.maximum(np.arange(len(costs)) - (found == space.pegs), 0)
        for clue in range(clues):
            combine(spreads[found], costs[(losers + clue) // clues], out=spreads[found])
    return spreads


def workspaces_for(space: Space, code_count: int, count: int) -> list[Workspace]:
    keys = np.random.default_rng(0).integers(1 << 63, size=space.size + 64)
    ratings = _ratings(code_count, len(space.clue_numbers) - 1)
    bounds, likely = ratings[UNCAPPED] & BOUND_MASK, ratings[UNCAPPED] >> LIKELY_SHIFT
    # Rounding leaves the likely totals a little short of convex, by at most one for each part.
    spreads = np.array([spreads_of(bounds, space), spreads_of(likely - 1, space)], np.int32)
    if space.consistent:
        spreads[:, -1, 0] = NEVER
    claims = np.zeros(_CLAIMS, np.int64)
    memory = np.zeros((1 << min(22, 2 * space.size.bit_length() - 3), 2), np.int64)
    stop = np.zeros(1, np.uint8)
    # The rows given, then the longest line of guesses that each tell something.
    depths = MAX_ROWS + space.pegs * space.colours + 2
    return [
        Workspace(
            keys,
            ratings,
            spreads,
            memory,
            claims,
            stop,
            codes=np.empty((depths, code_count), np.int32),
            clues=np.empty(code_count, np.uint8),
            played=np.zeros(depths, np.int32),
            parts=np.zeros((depths, CLUE_LIMIT, 4), np.int64),
            shortlists=np.empty((depths, space.size + 1, 2), np.int64),
            states=np.zeros((depths, 4), np.int64),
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
