"""A method tried on a sample of a board's secrets, and several methods side by side."""

from collections.abc import Callable, Iterable
from random import Random
from statistics import stdev
from typing import NamedTuple

import numpy as np

from pegwise.rules import Board
from pegwise.solver.advice import check_opening
from pegwise.solver.building import Listener, Progress, build_strategy, stepwise_chooser
from pegwise.solver.choosers import Chooser
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.methods import Method, check_seconds, one_step
from pegwise.solver.position import Position
from pegwise.solver.space import Codes
from pegwise.solver.stored import best_guess
from pegwise.solver.strategy import Round, Strategy, following, one_by_one, play_rounds
from pegwise.solver.tree import Tree

MAX_SAMPLE = 100_000


class Sample(NamedTuple):
    """What a method did on some secrets. `error` is the standard error of their `mean`."""

    secrets: int
    total: int
    worst: int
    first: str
    mean: float
    error: float
    # How many were cracked on each try.
    tries: dict[int, int]

    def to_dict(self) -> dict[str, object]:
        """The totals, ready for JSON."""
        return {name: value for name, value in self._asdict().items() if name != "tries"}


def sample(
    board: Board,
    method: Method | Tree = "best",
    count: int = 1000,
    *,
    seed: int = 0,
    seconds: float = 60,
    progress: Listener = lambda progress: None,
    first: str | None = None,
    consistent: bool = False,
) -> Sample:
    """Plays a method or a tree against `count` secrets, which the seed decides. One may come twice."""
    if type(count) is not int or not 2 <= count <= MAX_SAMPLE:
        raise InvalidRequestError(f"a sample has 2 to {MAX_SAMPLE:,} secrets, not {count!r}")
    if type(seed) is not int or seed < 0:
        raise InvalidRequestError(f"a seed is a whole number from 0, not {seed!r}")
    check_seconds(seconds)
    first, start = check_opening(board, first, consistent), Position.of(board, consistent=consistent)
    # Of Python's draws, only `random` is sure to stay the same from one version to the next.
    source = Random(seed)
    drawn = start.codes[[int(source.random() * len(start.codes)) for _ in range(count)]]
    times = np.bincount(drawn, minlength=start.space.size)
    uncracked: list[int] = []

    def report(done: float) -> None:
        progress(Progress(f"Choosing guess {len(uncracked) + 1}", done))

    if isinstance(method, Tree) and (first or consistent):
        raise InvalidRequestError(
            "a tree has its own guesses, so it takes no first guess and no limit on them"
        )
    if method == "optimal":
        method = build_strategy(
            board, "optimal", seconds=seconds, progress=progress, first=first, consistent=consistent
        ).tree
    opening = None if first is None else start.space.number(first)
    for current, guesses in play_rounds(start, _chooser(start, method, report), opening, times > 0):
        first = first or start.space.text(guesses[0])
        uncracked.append(int(times[current.codes].sum()))
    tries = dict(enumerate((-np.diff([*uncracked, 0])).tolist(), 1))
    error = stdev(np.repeat(list(tries), list(tries.values())).tolist()) / count**0.5
    return Sample(count, sum(uncracked), len(tries), str(first), sum(uncracked) / count, error, tries)


def _chooser(
    start: Position, method: Method | Tree, report: Callable[[float], None]
) -> Callable[[Round], Codes]:
    if isinstance(method, Tree):
        return following(start.space.board, method)
    if method == "best":
        return one_by_one(best_guess, report=report)
    return stepwise_chooser(start, method if isinstance(method, Chooser) else one_step(method), report)


def compare(
    board: Board,
    methods: Iterable[Method],
    count: int | None = None,
    *,
    seed: int = 0,
    seconds: float = 60,
    progress: Listener = lambda progress: None,
    first: str | None = None,
    consistent: bool = False,
) -> list[Strategy | Sample]:
    """Each method in turn against every secret, or against the same `count` of them."""
    if isinstance(methods, str):
        raise InvalidRequestError(f'give a list of methods, such as ["knuth", "parts"], not {methods!r}')
    return [
        build_strategy(board, method, seconds=seconds, progress=progress, first=first, consistent=consistent)
        if count is None
        else sample(
            board,
            method,
            count,
            seed=seed,
            seconds=seconds,
            progress=progress,
            first=first,
            consistent=consistent,
        )
        for method in methods
    ]
