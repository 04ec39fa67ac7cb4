"""The best few guesses, each with its figures."""

from typing import NamedTuple

import numpy as np

from pegwise.rules import Board
from pegwise.solver.choosers import Chooser
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.methods import FEWEST_LIKELY_TRIES, SEARCHING, Method, cheapest, one_step
from pegwise.solver.position import Position, Rows
from pegwise.solver.stored import best_guess

MAX_TOP = 100


class GuessFigures(NamedTuple):
    """How a guess splits the codes left. The winning clue counts as a part."""

    guess: str
    possible: bool  # it can be the secret
    parts: int
    worst: int  # the largest part
    expected: float  # the size of the secret's part, on average
    entropy: float  # in bits


def top_guesses(
    board: Board,
    rows: Rows = (),
    method: Method = "best",
    count: int = 10,
    *,
    lead: str | None = None,
    consistent: bool = False,
) -> list[GuessFigures]:
    """Up to `count` guesses, best first, after any `lead`. Of those alike by symmetry, only the lowest.

    From a shortlist, two guesses count as alike when each clue leaves as many codes after either.
    """
    if type(count) is not int or not 1 <= count <= MAX_TOP:
        raise InvalidRequestError(f"the number of guesses to list is from 1 to {MAX_TOP}, not {count!r}")
    if isinstance(method, Chooser):
        raise InvalidRequestError("a Chooser plays one guess and ranks none: use another method")
    measure = FEWEST_LIKELY_TRIES if method in SEARCHING else one_step(method)
    position = Position.of(board, rows, consistent)
    listed = [] if lead is None else [position.space.number(board.check_guess(lead))]
    if not len(position.codes):
        return []
    if method in SEARCHING and not listed:
        listed.append(best_guess(position))
    guesses, sizes = position.splits(measure.quick)
    totals = measure.totals(sizes)

    def strike(guess: int) -> None:
        totals[guesses == guess] = np.inf
        if position.shortlisted:
            totals[(sizes == position.part_sizes(guess)[:, None]).all(0)] = np.inf

    for guess in listed:
        strike(guess)
    while len(listed) < count and np.isfinite(totals).any():
        listed.append(int(guesses[cheapest(totals, sizes)]))
        strike(listed[-1])
    return [_figures(position, guess) for guess in listed]


def _figures(position: Position, guess: int) -> GuessFigures:
    sizes = position.part_sizes(guess)
    parts = sizes[sizes > 0].astype(np.float64)
    shares = parts / len(position.codes)
    return GuessFigures(
        guess=position.space.text(guess),
        possible=bool(sizes[-1]),
        parts=len(parts),
        worst=int(parts.max()),
        expected=float((parts * parts).sum() / len(position.codes)),
        entropy=float((shares * np.log2(1 / shares)).sum()),
    )
