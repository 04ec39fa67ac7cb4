"""The one-step methods: each gives a cost to a part of some size, and plays the cheapest split."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.position import Position
from pegwise.solver.space import Codes
from pegwise.solver.tally import Sizes, tally

PartCost = Callable[[int], float]
Costs = NDArray[np.float64]

# Costs this close are a tie: 4 log 4 and four times 2 log 2 must not differ by a rounding.
TIE = 1e-7


class OneStep(NamedTuple):
    part_cost: PartCost
    worst_part_only: bool = False
    win_is_free: bool = False

    def costs(self, largest: int) -> Costs:
        """The cost of a part of each size from 0 to `largest`."""
        costs = np.array([0, *map(self.part_cost, range(1, largest + 1))], np.float64)
        if not np.isfinite(costs).all():
            raise InvalidRequestError("a method must give every part a finite cost")
        return costs

    def favours_singles(self, costs: Costs) -> bool:
        """Whether any split into single codes beats every other split."""
        singles = costs[1] * (1 if self.worst_part_only else np.arange(2, len(costs)))
        return bool((costs[2:] > singles + TIE).all())

    def cheapest(self, guesses: Codes, sizes: Sizes, costs: Costs) -> int:
        """The cheapest guess; at a tie, one that can be the secret, then the lowest."""
        combine = np.maximum if self.worst_part_only else np.add
        totals = np.zeros(len(guesses))
        for part in sizes[:-1] if self.win_is_free else sizes:
            combine(totals, costs.take(part), out=totals)
        tied = np.flatnonzero(totals <= totals.min() + TIE)
        return int(guesses[tied[sizes[-1, tied].argmax()]])

    def choose(self, position: Position, costs: Costs | None = None) -> int:
        codes = position.codes
        costs = self.costs(len(codes)) if costs is None else costs[: len(codes) + 1]
        if len(codes) <= len(position.space.clue_numbers) and self.favours_singles(costs):
            tells_all_apart = tally(position.space, codes, codes).max(0) == 1
            if tells_all_apart.any():
                return int(codes[tells_all_apart.argmax()])
        return self.cheapest(*position.splits, costs)


def likely_tries(size: int) -> float:
    """About how many tries, in total, good play needs for this many codes. Exact for one and two."""
    return 2 * size - 1 + 0.4 * size * math.log1p(max(size - 2, 0) / 9)


ONE_STEP = {
    "knuth": OneStep(lambda size: size, worst_part_only=True),
    "parts": OneStep(lambda size: -1),
    "entropy": OneStep(lambda size: size * math.log2(size)),
    "expected": OneStep(lambda size: size * size),
}
FEWEST_LIKELY_TRIES = OneStep(likely_tries, win_is_free=True)
METHODS = (*ONE_STEP, "optimal", "best")


def one_step(method: str | PartCost) -> OneStep:
    if callable(method):
        return OneStep(method)
    if not isinstance(method, str) or method not in ONE_STEP:
        raise InvalidRequestError(f"{method!r} is not a method: choose from {', '.join(METHODS)}")
    return ONE_STEP[method]


def check_seconds(seconds: float) -> None:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise InvalidRequestError(f"seconds must be a number above 0, not {seconds!r}")
