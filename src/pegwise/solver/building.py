"""Whole strategies, by any method."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pegwise.rules import Board, Row
from pegwise.rules.code import DIGITS
from pegwise.solver.advice import check_opening
from pegwise.solver.choosers import Chooser, ask
from pegwise.solver.errors import InvalidRequestError, NoStrategyError
from pegwise.solver.methods import SEARCHING, Method, OneStep, check_seconds, one_step
from pegwise.solver.position import MAX_ROWS, Position
from pegwise.solver.reach import require_memory, require_time
from pegwise.solver.space import Codes
from pegwise.solver.stored import stored_for
from pegwise.solver.strategy import Round, Strategy, one_by_one, play_rounds
from pegwise.solver.symmetry import all_relabellings, matching

# NumPy finishes a smaller board before Numba has even been imported.
_WORTH_COMPILING = 3000


class Progress(NamedTuple):
    """What is being done, the share of it that is done, and the best strategy so far."""

    stage: str
    done: float
    best: Strategy | None = None


Listener = Callable[[Progress], None]


def build_strategy(
    board: Board,
    method: Method = "best",
    *,
    max_tries: int | None = None,
    seconds: float = 60,
    progress: Listener = lambda progress: None,
    first: str | None = None,
    consistent: bool = False,
) -> Strategy:
    """Plays a method against every secret. Raises NoStrategyError if it needs more than `max_tries`.

    A search stops after `seconds` with the best that it has found. `progress` is called now and then.
    `first` is the guess to open with. `consistent` plays only codes that can still be the secret.
    """
    check_seconds(seconds)
    if max_tries is not None and (type(max_tries) is not int or not 1 <= max_tries <= MAX_ROWS):
        raise InvalidRequestError(f"max tries must be a whole number from 1 to {MAX_ROWS}, not {max_tries!r}")
    first = check_opening(board, first, consistent)
    start, cap = Position.of(board, consistent=consistent), max_tries or MAX_ROWS
    opening = None if first is None else start.space.number(first)
    if len(start.codes) > _most_cracked(start, cap):
        raise NoStrategyError(f"no strategy {_within(cap)}")
    if method == "best" and (stored := _stored(start, first)) and stored.worst <= cap:
        return stored
    if method in SEARCHING:
        return _searched(start, opening, max_tries, seconds, progress)
    strategy = _stepwise(
        start, opening, method if isinstance(method, Chooser) else one_step(method), progress
    )
    if strategy.worst > cap:
        raise NoStrategyError(f"this method needs {strategy.worst} tries for some secrets, more than {cap}")
    return strategy


def _most_cracked(start: Position, tries: int) -> int:
    """Each guess cracks one secret at most, and each of its other clues leads to one more guess."""
    other_clues = len(start.space.clue_numbers) - 1
    return sum(other_clues**depth for depth in range(tries))


def _within(max_tries: int | None) -> str:
    return f"cracks every secret in {max_tries} {'try' if max_tries == 1 else 'tries'}"


def _stored(start: Position, first: str | None) -> Strategy | None:
    """The stored strategy, if it can open with `first` in other colours and another order of places."""
    space, stored = start.space, stored_for(start.space.board)
    if space.consistent or not stored.whole:
        return None
    planned = space.text(stored.guess(start))
    relabelling = next(matching(all_relabellings(space.pegs), planned, first or planned), None)
    if relabelling is None:
        return None
    palette = DIGITS[: space.colours]
    recolour = np.array([*map(DIGITS.index, relabelling.recoloured(palette, palette))], np.uint8)
    rounds = [
        (current, space.numbers(recolour[space.digits[list(relabelling.places)].take(guesses, 1)]))
        for current, guesses in play_rounds(start, one_by_one(stored.guess))
    ]
    return Strategy(rounds, stored.kind == "proven")


def _stepwise(
    start: Position, opening: int | None, method: OneStep | Chooser, progress: Listener
) -> Strategy:
    rounds: list[tuple[Round, Codes]] = []

    def report(done: float) -> None:
        progress(Progress(f"Choosing guess {len(rounds) + 1}", done))

    (require_memory if isinstance(method, Chooser) else require_time)(start)
    choose = stepwise_chooser(start, method, report)
    for played in play_rounds(start, choose, opening):
        rounds.append(played)
    return Strategy(rounds)


def stepwise_chooser(
    start: Position, method: OneStep | Chooser, report: Callable[[float], None]
) -> Callable[[Round], Codes]:
    return _asking(start, method, report) if isinstance(method, Chooser) else _costing(start, method, report)


def _asking(start: Position, method: Chooser, report: Callable[[float], None]) -> Callable[[Round], Codes]:
    space = start.space

    def choose(position: Position) -> int:
        return ask(
            method, position, (Row(space.text(code), *space.clue(clue)) for code, clue in position.rows)
        )

    return one_by_one(choose, 0, report)


def _costing(start: Position, method: OneStep, report: Callable[[float], None]) -> Callable[[Round], Codes]:
    costs = method.costs(len(start.codes))
    regular = method.favours_singles(costs)
    if regular and start.space.size > _WORTH_COMPILING:
        from pegwise.solver.search.jit import COMPILED

        if COMPILED:
            from pegwise.solver.search.compiled_methods import compiled_chooser

            return compiled_chooser(start.space, method, costs, report)
    return one_by_one(lambda position: method.choose(position, costs), 2 if regular else 1, report)


def _searched(
    start: Position, opening: int | None, max_tries: int | None, seconds: float, progress: Listener
) -> Strategy:
    require_time(start)

    from pegwise.solver.search.passes import Search

    search = Search(start, max_tries, opening)
    best: Strategy | None = None

    def report(stage: str, done: float) -> None:
        progress(Progress(stage, done, best))

    for _ in search.widen(seconds, report):
        best = Strategy(list(play_rounds(start, one_by_one(search.guess), search.first)), proven=False)
    if best is None:
        within = _within(max_tries)
        if search.proven:
            raise NoStrategyError(f"no strategy {within}")
        raise NoStrategyError(f"no strategy that {within} was found in {seconds:g} s; one may still exist")
    best.proven = search.proven
    return best
