"""The search from one position, as passes of growing width that share their work between threads."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from pegwise.solver.position import Position
from pegwise.solver.reach import pairs
from pegwise.solver.search.branch import least_total
from pegwise.solver.search.threads import run_threads, thread_count
from pegwise.solver.search.workspace import (
    BEST,
    BOUND_MASK,
    DONE,
    EVERY_GUESS,
    IMPOSSIBLE,
    LISTED,
    NO_GUESS,
    TOTAL,
    UNCAPPED,
    tables_for,
    workspaces_for,
)
from pegwise.solver.space import Codes

# Pairs of code and guess up to which a full search usually ends within a minute, as it does with four pegs.
_WITHIN_REACH = 5040 * 5040


def _widths(start: Position) -> tuple[int, ...]:
    """Narrow passes give the full one a total to beat, and are the answer when it cannot end in time."""
    if pairs(start) <= _WITHIN_REACH or start.space.pegs <= 4:
        return (1, 4, EVERY_GUESS)
    return (1, 2, 4, 6, 8, 12, 16, 24, 32, EVERY_GUESS)


def _part_of(progress: Callable[[float], None], before: float, share: float, done: float) -> None:
    progress(before + share * done)


class Search:
    """Searches from `start`, where each secret may take `max_tries` more tries, after any `opening`."""

    def __init__(self, start: Position, max_tries: int | None = None, opening: int | None = None) -> None:
        self._start, self._tries, self._opening = start, max_tries or UNCAPPED, opening
        self._tables = tables_for(start.space)
        self._workspaces = workspaces_for(start.space, len(start.codes), thread_count())
        self._stop = self._workspaces[0].stop
        self._width = 1
        self.total, self.first = IMPOSSIBLE, NO_GUESS
        self.proven = False

    def widen(
        self, seconds: float, progress: Callable[[str, float], None], widths: Sequence[int] = ()
    ) -> Iterator[None]:
        """Runs ever wider passes, and yields after each that finds a better strategy.

        The first pass always ends, so that there is something to show, and the clock starts after it.
        """
        deadline = math.inf
        for width in widths or _widths(self._start):
            before = self.total
            stage = "Trying every guess" if width == EVERY_GUESS else f"Trying the best {width} at each step"
            ended = self._improve(width, deadline, partial(progress, stage))
            deadline = min(deadline, time.monotonic() + seconds)
            self.proven = ended and width == EVERY_GUESS
            if self.total < before:
                yield
            if not ended or time.monotonic() >= deadline:
                return

    def refine(self, width: int) -> None:
        """One more pass that keeps the first guess, and so can afford to be wider."""
        self._opening = self.first
        self._improve(width, math.inf, lambda done: None)

    def _improve(self, width: int, deadline: float, progress: Callable[[float], None]) -> bool:
        """Follows `width` guesses at each step, and keeps any better total. False if time ran out first."""
        codes, first = self._start.codes, self._opening
        if first is None:
            total, first, ended = self._solve_together(codes, [], width, self.total, deadline, progress)
        else:
            total, ended = self._total_after(first, width, deadline, progress)
        if total < self.total:
            self.total, self.first, self._width = total, first, width
        return ended

    def _total_after(
        self, first: int, width: int, deadline: float, progress: Callable[[float], None]
    ) -> tuple[int, bool]:
        space, codes = self._start.space, self._start.codes
        ratings = self._workspaces[0].ratings[self._tries_after(1)]
        clues, total, solved = space.clues(first, codes), len(codes), 0
        for part in filter(len, (codes[clues == clue] for clue in space.clue_numbers[:-1])):
            if total >= IMPOSSIBLE or ratings[len(part)] & BOUND_MASK >= IMPOSSIBLE:
                return IMPOSSIBLE, True
            report = partial(_part_of, progress, solved / len(codes), len(part) / len(codes))
            found, _, ended = self._solve_together(part, [first], width, IMPOSSIBLE, deadline, report)
            if not ended:
                return IMPOSSIBLE, False
            total, solved = total + found, solved + len(part)
        return total, True

    def _solve_together(
        self,
        codes: Codes,
        guesses: list[int],
        width: int,
        limit: int,
        deadline: float,
        progress: Callable[[float], None],
    ) -> tuple[int, int, bool]:
        """`_solve` on every thread, and whether it ended. If time ran out, it gives the best so far."""
        states = [work.states[len(self._start.rows) + len(guesses)] for work in self._workspaces]
        for state in states:
            state[[DONE, LISTED, TOTAL, BEST]] = 0, 1, IMPOSSIBLE, NO_GUESS
        answers: list[tuple[int, int]] = []

        def tick() -> None:
            progress(float(max(state[DONE] / state[LISTED] for state in states)))
            if time.monotonic() >= deadline:
                self._stop[0] = 1

        def job(thread: int) -> None:
            answer = self._solve(thread, codes, guesses, width, limit)
            # The first thread to end has the whole answer, and stops the others.
            if not self._stop[0]:
                answers.append(answer)
                self._stop[0] = 1

        run_threads(job, tick, lambda: self._stop.fill(1))
        self._stop[0] = 0
        total, guess = (
            answers[0] if answers else min((int(state[TOTAL]), int(state[BEST])) for state in states)
        )
        return total, guess, bool(answers)

    def guess(self, position: Position) -> int:
        """What the best strategy found plays in a position that it reaches. Rows count from `start`."""
        if not position.rows:
            return self.first
        return self._solve(0, position.codes, position.played, self._width, IMPOSSIBLE)[1]

    def _tries_after(self, guesses: int) -> int:
        return self._tries if self._tries == UNCAPPED else self._tries - guesses

    def _solve(
        self, thread: int, codes: Codes, guesses: list[int], width: int, limit: int
    ) -> tuple[int, int]:
        work, played = self._workspaces[thread], self._start.played + guesses
        work.played[: len(played)] = played
        key = int(np.bitwise_xor.reduce(work.keys[codes]))
        tries = self._tries_after(len(guesses))
        total, guess = least_total(self._tables, work, codes, key, len(played), tries, width, limit)
        return int(total), int(guess)
