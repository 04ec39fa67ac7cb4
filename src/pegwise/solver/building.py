"""Whole strategies, by any method."""

from collections.abc import Callable
from typing import NamedTuple

from pegwise.rules import Board
from pegwise.solver.errors import InvalidRequestError, NoStrategyError
from pegwise.solver.methods import OneStep, PartCost, check_seconds, one_step
from pegwise.solver.position import MAX_ROWS, Position
from pegwise.solver.space import Codes
from pegwise.solver.stored import stored_for
from pegwise.solver.strategy import Round, Strategy, one_by_one, play_rounds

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
    method: str | PartCost = "best",
    *,
    max_tries: int | None = None,
    seconds: float = 60,
    progress: Listener = lambda progress: None,
) -> Strategy:
    """Plays a method against every secret. Raises NoStrategyError if it needs more than `max_tries`.

    A search stops after `seconds` with the best that it has found. `progress` is called now and then.
    """
    check_seconds(seconds)
    if max_tries is not None and (type(max_tries) is not int or not 1 <= max_tries <= MAX_ROWS):
        raise InvalidRequestError(f"max tries must be a whole number from 1 to {MAX_ROWS}, not {max_tries!r}")
    start, cap = Position.of(board), max_tries or MAX_ROWS
    if method == "best":
        stored = stored_for(board)
        strategy = Strategy(list(play_rounds(start, one_by_one(stored.guess))), stored.proven)
        if strategy.worst <= cap:
            return strategy
    if method in ("best", "optimal"):
        return _searched(start, max_tries, seconds, progress)
    strategy = _stepwise(start, one_step(method), progress)
    if strategy.worst > cap:
        raise NoStrategyError(f"this method needs {strategy.worst} tries for some secrets, more than {cap}")
    return strategy


def _stepwise(start: Position, method: OneStep, progress: Listener) -> Strategy:
    costs = method.costs(len(start.codes))
    rounds: list[tuple[Round, Codes]] = []
    chosen = 0

    def report(done: float) -> None:
        progress(Progress(f"Choosing guess {len(rounds) + 1}", done))

    def choose_one(position: Position) -> int:
        nonlocal chosen
        report(chosen / len(start.codes))
        chosen += len(position.codes)
        return method.choose(position, costs)

    regular = method.favours_singles(costs)
    choose = one_by_one(choose_one, trivial=2 if regular else 1)
    if regular and start.space.size > _WORTH_COMPILING:
        from pegwise.solver.search.jit import COMPILED

        if COMPILED:
            from pegwise.solver.search.compiled_methods import compiled_chooser

            choose = compiled_chooser(start.space, method, costs, report)
    for played in play_rounds(start, choose):
        rounds.append(played)
        chosen = 0
    return Strategy(rounds)


def _searched(start: Position, max_tries: int | None, seconds: float, progress: Listener) -> Strategy:
    from pegwise.solver.search.passes import Search

    search = Search(start, max_tries)
    best: Strategy | None = None

    def report(stage: str, done: float) -> None:
        progress(Progress(stage, done, best))

    for _ in search.widen(seconds, report):
        best = Strategy(list(play_rounds(start, one_by_one(search.guess))), proven=False)
    if best is None:
        within = f"cracks every secret in {max_tries} {'try' if max_tries == 1 else 'tries'}"
        if search.proven:
            raise NoStrategyError(f"no strategy {within}")
        raise NoStrategyError(f"no strategy that {within} was found in {seconds:g} s; one may still exist")
    best.proven = search.proven
    return best
