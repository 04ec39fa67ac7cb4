"""The one-step methods: each gives a cost to a part of some size, and plays the cheapest split."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.choosers import Chooser
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.estimates import likely_tries
from pegwise.solver.position import Position
from pegwise.solver.space import Codes
from pegwise.solver.tally import Sizes

PartCost = Callable[[int], float]
Method = str | PartCost | Chooser
Costs = NDArray[np.float64]

# Costs this close are a tie: 4 log 4 and four times 2 log 2 must not differ by a rounding.
TIE = 1e-7
_BARE_FUNCTION = (
    "as a method, a bare function takes the size of a part and returns its cost; "
    "wrap one that takes a position and returns a guess in Chooser(…)"
)


class OneStep(NamedTuple):
    part_cost: PartCost
    worst_part_only: bool = False
    win_is_free: bool = False
    # It may compare only a shortlist, where every guess would take too long.
    quick: bool = False

    def costs(self, largest: int) -> Costs:
        """The cost of a part of each size from 0 to `largest`."""
        return self._costs_of(np.arange(1, largest + 1))

    def _costs_of(self, sizes: NDArray[np.intp]) -> Costs:
        costs = np.zeros(sizes[-1] + 1)
        costs[sizes] = [self.part_cost(size) for size in sizes.tolist()]
        if not np.isfinite(costs).all():
            raise InvalidRequestError("a method must give every part a finite cost")
        return costs

    def favours_singles(self, costs: Costs) -> bool:
        """Whether any split into single codes beats every other split."""
        singles = costs[1] * (1 if self.worst_part_only else np.arange(2, len(costs)))
        return bool((costs[2:] > singles + TIE).all())

    def totals(self, sizes: Sizes, costs: Costs | None = None) -> Costs:
        """What each guess costs."""
        if costs is None:
            # A million codes are only ever split by a few guesses, so most sizes never occur.
            largest = int(sizes.max())
            few = sizes.size < largest
            costs = (
                self._costs_of(np.unique(sizes[sizes > 0]).astype(np.intp)) if few else self.costs(largest)
            )
        combine = np.maximum if self.worst_part_only else np.add
        totals = np.zeros(sizes.shape[1])
        for part in sizes[:-1] if self.win_is_free else sizes:
            combine(totals, costs.take(part), out=totals)
        return totals

    def choose(self, position: Position, costs: Costs | None = None) -> int:
        codes = position.codes
        if len(codes) <= len(position.space.clue_numbers):
            costs = self.costs(len(codes)) if costs is None else costs[: len(codes) + 1]
            if self.favours_singles(costs):
                tells_all_apart = _tell_all_apart(position)
                if tells_all_apart.any():
                    return int(codes[tells_all_apart.argmax()])
        guesses, sizes = position.splits(self.quick)
        return int(guesses[cheapest(self.totals(sizes, costs), sizes)])


def _tell_all_apart(position: Position) -> NDArray[np.bool_]:
    codes: Codes = position.codes
    clues = position.space.clues(codes.repeat(len(codes)), np.tile(codes, len(codes)))
    return np.asarray(np.diff(np.sort(clues.reshape(len(codes), -1))).all(1))


def cheapest(totals: Costs, sizes: Sizes) -> int:
    """The index of the cheapest guess; at a tie, one that can be the secret, then the first."""
    tied = np.flatnonzero(totals <= totals.min() + TIE)
    return int(tied[sizes[-1, tied].argmax()])


ONE_STEP = {
    "knuth": OneStep(lambda size: size, worst_part_only=True),
    "parts": OneStep(lambda size: -1),
    "entropy": OneStep(lambda size: size * math.log2(size)),
    "expected": OneStep(lambda size: size * size),
}
FEWEST_LIKELY_TRIES = OneStep(likely_tries, win_is_free=True, quick=True)
SEARCHING = ("optimal", "best")
METHODS = (*ONE_STEP, *SEARCHING)


def one_step(method: object) -> OneStep:
    if callable(method):
        _check_part_cost(method)
        return OneStep(method)
    if not isinstance(method, str) or method not in ONE_STEP:
        raise InvalidRequestError(
            f"{method!r} is not a method: choose from {', '.join(METHODS)}, or give a function or a Chooser"
        )
    return ONE_STEP[method]


def _check_part_cost(function: Callable[..., object]) -> None:
    try:
        cost = function(1)
    except (TypeError, AttributeError) as error:
        raise InvalidRequestError(f"{_BARE_FUNCTION}. Given the size 1, this one failed: {error}") from error
    if not hasattr(cost, "__float__"):
        raise InvalidRequestError(f"{_BARE_FUNCTION}. Given the size 1, this one returned {cost!r}")


def check_seconds(seconds: float) -> None:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise InvalidRequestError(f"seconds must be a number above 0, not {seconds!r}")
