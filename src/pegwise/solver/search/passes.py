"""The search from one position, as passes of growing width that share their work between threads."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from threading import Lock

import numpy as np

from pegwise.solver.position import Position
from pegwise.solver.reach import pairs
from pegwise.solver.search.branch import least_total, shortlist, width_for
from pegwise.solver.search.threads import run_threads, thread_count
from pegwise.solver.search.workspace import (
    BOUND_MASK,
    EVERY_GUESS,
    IMPOSSIBLE,
    UNCAPPED,
    Words,
    tables_for,
    workspaces_for,
)
from pegwise.solver.space import Codes

# Pairs of code and guess up to which a full search usually ends within a minute or two.
_WITHIN_REACH = 5040 * 5040


@dataclass(slots=True)
class _Attempt:
    """One first guess being worked out: a lower bound for each of its parts, exact once it is solved."""

    rank: int
    guess: int
    bounds: list[int]
    unsolved: int


def _widths(start: Position) -> tuple[int, ...]:
    """Narrow passes give the full one a total to beat, and are the answer when it cannot end in time."""
    if pairs(start) <= _WITHIN_REACH:
        return (1, 4, EVERY_GUESS)
    return (1, 2, 3, 4, 6, 8, 12, 16, 32, EVERY_GUESS)


class Search:
    """Searches from `start`, where each secret may take `max_tries` more tries, after any `opening`."""

    def __init__(self, start: Position, max_tries: int | None = None, opening: int | None = None) -> None:
        self._start, self._tries, self._opening = start, max_tries or UNCAPPED, opening
        self._tables = tables_for(start.space)
        self._workspaces = workspaces_for(start.space, len(start.codes), thread_count())
        self._stop = self._workspaces[0].stop
        self._width = 1
        self.total, self.first = IMPOSSIBLE, -1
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
            if not ended:
                return

    def refine(self, width: int) -> None:
        """One more pass that keeps the first guess, and so can afford to be wider."""
        self._opening = self.first
        self._improve(width, math.inf, lambda done: None)

    def _improve(self, width: int, deadline: float, progress: Callable[[float], None]) -> bool:
        """Follows `width` guesses at each step, and keeps any better total. False if time ran out first."""
        codes, openings = self._start.codes, self._openings(width)
        steps, count = self._steps(openings), len(openings)
        lock, best_rank, solved, cut_short = Lock(), -1, 0, False

        def job(thread: int) -> None:
            nonlocal best_rank, solved, cut_short
            while not cut_short:
                with lock:
                    step = next(steps, None)
                    if step is None:
                        return
                    attempt, index, part, glance = step
                    # At a tie the earlier guess wins, whichever thread finishes first.
                    room = self.total + (attempt.rank < best_rank) - len(codes) - sum(attempt.bounds)
                    limit = attempt.bounds[index] + (1 if glance else room)
                total = self._solve(thread, part, [attempt.guess], width, limit)[0] if room > 0 else None
                with lock:
                    solved += 0 if glance else len(part)
                    cut_short |= bool(self._stop[0])
                    if total is None or cut_short:
                        continue
                    attempt.bounds[index] = max(attempt.bounds[index], total)
                    attempt.unsolved -= not glance and total < limit
                    total = len(codes) + sum(attempt.bounds)
                    if not attempt.unsolved and (total, attempt.rank) < (self.total, best_rank):
                        self.total, self.first = total, attempt.guess
                        self._width, best_rank = width, attempt.rank

        def tick() -> None:
            progress(solved / max(count * len(codes), 1))
            if time.monotonic() >= deadline:
                self._stop[0] = 1

        run_threads(job, tick, lambda: self._stop.fill(1))
        self._stop[0] = 0
        return not cut_short

    def guess(self, position: Position) -> int:
        """What the best strategy found plays in a position that it reaches. Rows count from `start`."""
        if not position.rows:
            return self.first
        return self._solve(0, position.codes, position.played, self._width, IMPOSSIBLE)[1]

    def _part_ratings(self) -> Words:
        return np.asarray(self._workspaces[0].ratings[self._tries_after(1)])

    def _tries_after(self, guesses: int) -> int:
        return self._tries if self._tries == UNCAPPED else self._tries - guesses

    def _openings(self, width: int) -> list[tuple[int, int]]:
        """The first guesses to follow, each after its rating."""
        if self._opening is not None:
            return [(0, self._opening)]
        codes, played = self._start.codes, np.array(self._start.played, np.int32)
        listed, here = np.empty_like(self._workspaces[0].shortlists[0]), width_for(len(codes), width)
        count, _ = shortlist(self._tables, codes, played, self._part_ratings(), self.total, here, listed)
        return [(rating, guess) for rating, guess in listed[:count].tolist()]

    def _steps(self, openings: list[tuple[int, int]]) -> Iterator[tuple[_Attempt, int, Codes, bool]]:
        """For each guess: a glance at each part, then each part in full, as `least_total` does."""
        space, codes = self._start.space, self._start.codes
        for rank, (rating, guess) in enumerate(openings):
            if rating & BOUND_MASK > self.total:
                continue
            clues = space.clues(guess, codes)
            parts = sorted(filter(len, (codes[clues == clue] for clue in space.clue_numbers[:-1])), key=len)
            bounds = [int(self._part_ratings()[len(part)]) & BOUND_MASK for part in parts]
            attempt = _Attempt(rank, guess, bounds, unsolved=len(parts))
            for glance in (True, False):
                for index, part in enumerate(parts):
                    yield attempt, index, part, glance

    def _solve(
        self, thread: int, codes: Codes, guesses: list[int], width: int, limit: int
    ) -> tuple[int, int]:
        work, played = self._workspaces[thread], self._start.played + guesses
        work.played[: len(played)] = played
        key = int(np.bitwise_xor.reduce(work.keys[codes]))
        tries = self._tries_after(len(guesses))
        total, guess = least_total(self._tables, work, codes, key, len(played), tries, width, limit)
        return int(total), int(guess)
