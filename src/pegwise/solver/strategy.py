"""A strategy played against every secret at once, one try at a time."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.rules import Board, Clue, InvalidCodeError
from pegwise.solver.errors import InvalidTreeError, NoStrategyError
from pegwise.solver.position import MAX_ROWS, Position
from pegwise.solver.space import CLUE_LIMIT, Codes, Space, space_of
from pegwise.solver.tree import Tree


class Round(NamedTuple):
    """Every position that is still open after some number of tries."""

    space: Space
    codes: Codes  # position by position, lowest first in each
    starts: NDArray[np.intp]  # where each position's codes start, and where the last ends
    played: Codes  # [position, try]
    clues: Codes  # [position, try]

    def lowest(self) -> Codes:
        return self.codes[self.starts[:-1]]

    def larger_than(self, size: int) -> NDArray[np.intp]:
        return np.flatnonzero(np.diff(self.starts) > size)

    def position(self, index: int) -> Position:
        rows = zip(self.played[index].tolist(), self.clues[index].tolist(), strict=True)
        return Position(self.space, self.codes[self.starts[index] : self.starts[index + 1]], tuple(rows))


class Strategy:
    """What a strategy does over every secret of a board.

    `tries` counts the secrets cracked on each try. `proven` is None unless a search was involved.
    """

    def __init__(self, rounds: list[tuple[Round, Codes]], proven: bool | None = None) -> None:
        self._rounds = rounds
        space = rounds[0][0].space
        open_secrets = [len(current.codes) for current, _ in rounds] + [0]
        self.board: Board = space.board
        self.secrets: int = open_secrets[0]
        self.total: int = sum(open_secrets)
        self.worst: int = len(rounds)
        self.first: str = space.text(rounds[0][1][0])
        self.tries: dict[int, int] = dict(enumerate((-np.diff(open_secrets)).tolist(), 1))
        self.proven = proven

    def __repr__(self) -> str:
        return f"Strategy({', '.join(f'{name}={value!r}' for name, value in self.to_dict().items())})"

    @property
    def average(self) -> float:
        return self.total / self.secrets

    @cached_property
    def tree(self) -> Tree:
        space = space_of(self.board)
        clues = {number: space.clue(number) for number in space.clue_numbers}
        branches: dict[tuple[int, ...], dict[Clue, Tree]] = {(): {}}
        for current, guesses in self._rounds[1:]:
            for path, guess in zip(map(tuple, current.clues.tolist()), space.texts(guesses), strict=True):
                branches[path[:-1]][clues[path[-1]]] = Tree(guess, branches.setdefault(path, {}))
        return Tree(self.first, branches[()])

    def to_dict(self) -> dict[str, object]:
        """The totals, ready for JSON."""
        proof = {} if self.proven is None else {"proven": self.proven}
        return {
            "secrets": self.secrets,
            "total": self.total,
            "worst": self.worst,
            "first": self.first,
            **proof,
        }


def play_rounds(
    start: Position,
    choose: Callable[[Round], Codes],
    opening: int | None = None,
    only: NDArray[np.bool_] | None = None,
) -> Iterator[tuple[Round, Codes]]:
    """Each round with the guesses chosen for its positions, until every secret is cracked.

    `only` flags some codes, and the positions that hold none of them are dropped.
    """
    space = start.space
    no_rows = np.empty((1, 0), np.int32)
    current = Round(space, start.codes, np.array([0, len(start.codes)]), no_rows, no_rows)
    for tries in range(MAX_ROWS):
        guesses = choose(current) if tries or opening is None else np.array([opening], np.int32)
        yield current, guesses
        owners = np.repeat(np.arange(len(guesses)), np.diff(current.starts))
        clues = space.clues(guesses[owners], current.codes)
        parts = owners * CLUE_LIMIT + clues
        order = np.argsort(parts, kind="stable")
        order = order[clues[order] != space.win]
        if only is not None:
            order = order[np.isin(parts[order], parts[only[current.codes]])]
        if not len(order):
            return
        starts = np.flatnonzero(np.diff(parts[order], prepend=-1, append=-1))
        parents, last_clues = owners[order[starts[:-1]]], clues[order[starts[:-1]]]
        played = np.column_stack([current.played[parents], guesses[parents]])
        current = Round(
            space, current.codes[order], starts, played, np.column_stack([current.clues[parents], last_clues])
        )
    raise NoStrategyError(f"this method leaves some secrets uncracked after {MAX_ROWS} tries")


def one_by_one(
    choose: Callable[[Position], int], trivial: int = 2, report: Callable[[float], None] = lambda done: None
) -> Callable[[Round], Codes]:
    """Asks `choose` about each position of a round. Those of up to `trivial` codes play their lowest."""

    def choose_all(current: Round) -> Codes:
        guesses = current.lowest()
        for index in current.larger_than(trivial).tolist():
            report(current.starts[index] / len(current.codes))
            guesses[index] = choose(current.position(index))
        return guesses

    return choose_all


def replay(board: Board, tree: Tree) -> Strategy:
    """Plays a tree against every secret. Raises InvalidTreeError, naming a secret, if it misses one."""
    return Strategy(list(play_rounds(Position.of(board), following(board, tree))))


def following(board: Board, tree: Tree) -> Callable[[Round], Codes]:
    space = space_of(board)
    clues = {number: space.clue(number) for number in space.clue_numbers}

    def follow(position: Position) -> int:
        branch = tree
        for _, clue in position.rows:
            if clues[clue] not in branch.next:
                tree.play(space.text(position.codes[0]))  # Raises, naming the missing branch.
            branch = branch.next[clues[clue]]
        try:
            return space.number(board.check_guess(branch.guess))
        except InvalidCodeError as error:
            raise InvalidTreeError(f"the tree is for another board: {error}") from None

    return one_by_one(follow, trivial=0)
