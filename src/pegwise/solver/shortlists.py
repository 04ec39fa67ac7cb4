"""A few guesses worth counting exactly, where there are too many to compare them all.

Many guesses are tried on a sample of the codes, and the best on ever larger samples, along with the guesses
that are one change away from them. Nothing is random or timed, so the answer is the same everywhere.
"""

import math
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.estimates import likely_tries
from pegwise.solver.space import Codes, Space
from pegwise.solver.tally import WORD_BITS, tally

# Work is counted in words of codes scored against a guess. Each guess also costs this much on its own.
_WORK_PER_GUESS = 3
_MOST_WORK = 3_000_000
_ALWAYS_COMPARED = 8**5

# First many guesses on few codes, then a few climbs from the best, then the finalists on every code.
_FIRST_CODES, _FIRST_WORK, _MOST_CANDIDATES = 512, 200_000, 3000
_CLIMB_CODES, _CLIMB_WORK, _CLIMBS = 4096, 120_000, 4
_FINAL_WORK, _FEWEST_FINALISTS, _MOST_FINALISTS = 200_000, 16, 200


def can_compare_all(space: Space, codes: Codes) -> bool:
    """Whether every guess can be compared in a quarter of a second or so."""
    if space.size <= _ALWAYS_COMPARED:
        return True
    if space.consistent or space.distinct:
        guesses = len(codes) if space.consistent else space.size
    else:
        guesses = min(space.colours - len(space.absent_from(codes)) + 1, space.colours) ** space.pegs
    return guesses * _work(len(codes)) <= _MOST_WORK


def shortlist(space: Space, codes: Codes) -> Codes:
    """The guesses that promise the fewest tries, lowest first."""
    sample = _spread(codes, _FIRST_CODES)
    tried = _spread(codes if space.consistent else space.codes, _FIRST_WORK // _work(len(sample)))
    tried = _unique(np.concatenate([tried, _spread(codes, _MOST_CANDIDATES)]))
    ratings = _rate(space, codes, sample, tried)
    sample = _spread(codes, _CLIMB_CODES)
    breadth = _CLIMB_WORK // _work(len(sample))
    if len(codes) > _FIRST_CODES:
        tried = _best(tried, ratings, breadth)
        ratings = _rate(space, codes, sample, tried)
    for _ in range(_CLIMBS):
        near = _neighbours(space, _best(tried, ratings, breadth // (space.pegs * space.colours)))
        allowed = np.zeros(space.size, bool)
        allowed[np.intersect1d(near, codes) if space.consistent else near] = True
        allowed[tried] = False
        if len(new := space.codes[allowed]):
            tried = np.concatenate([tried, new])
            ratings = np.concatenate([ratings, _rate(space, codes, sample, new)])
    finalists = min(max(_FINAL_WORK // _work(len(codes)), _FEWEST_FINALISTS), _MOST_FINALISTS)
    return np.sort(_best(tried, ratings, finalists))


def _work(code_count: int) -> int:
    return -(-code_count // WORD_BITS) + _WORK_PER_GUESS


def _spread(codes: Codes, count: int) -> Codes:
    """Up to `count` of them, a golden section apart, which favours no colour at any place."""
    if len(codes) <= count:
        return codes
    step = int(len(codes) * (math.sqrt(5) - 1) / 2)
    while math.gcd(step, len(codes)) > 1:
        step += 1
    return codes[np.arange(count, dtype=np.int64) * step % len(codes)]


def _unique(codes: Codes) -> Codes:
    ordered = np.sort(codes)
    return np.asarray(ordered[np.diff(ordered, prepend=-1) > 0])


def _rate(space: Space, codes: Codes, sample: Codes, guesses: Codes) -> NDArray[np.int64]:
    """Likely tries, in whole thousandths so that no rounding can order two guesses otherwise."""
    scale = len(codes) / len(sample)
    costs = np.array([0, *(round(1000 * likely_tries(size * scale)) for size in range(1, len(sample) + 1))])
    sizes = tally(space, sample, guesses)
    # Only one code wins, however few were sampled.
    ratings: NDArray[np.int64] = (sizes[-1] * (costs[1] - 1000 * likely_tries(1))).astype(np.int64)
    for part in sizes[:-1]:
        ratings += costs.take(part)
    return ratings


def _best(guesses: Codes, ratings: NDArray[np.int64], count: int) -> Codes:
    """The `count` best rated; at a tie, the lowest."""
    if len(guesses) <= count:
        return guesses
    return guesses[np.argpartition(ratings << 20 | guesses, count)[:count]]


def _neighbours(space: Space, guesses: Codes) -> Codes:
    """Those with one peg changed, or two swapped."""
    digits = space.digits.take(guesses, 1)
    near = []
    for place in range(space.pegs):
        changed = np.tile(digits, space.colours)
        changed[place] = np.arange(space.colours).repeat(len(guesses))
        near.append(changed)
    for first, second in combinations(range(space.pegs), 2):
        places = list(range(space.pegs))
        places[first], places[second] = second, first
        near.append(digits[places])
    return space.numbers(np.hstack(near))
