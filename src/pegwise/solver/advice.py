"""The best next guess from any position."""

from typing import NamedTuple

from pegwise.rules import Board, InvalidCodeError, Row
from pegwise.solver.choosers import Chooser, ask
from pegwise.solver.conflicts import conflict
from pegwise.solver.methods import SEARCHING, Method, check_seconds, one_step
from pegwise.solver.position import Position, Rows, checked_rows
from pegwise.solver.reach import require_time
from pegwise.solver.stored import best_guess


class Advice(NamedTuple):
    """How many codes are left and what to play; or, when none is left, the rows in conflict."""

    remaining: int
    next: str | None = None
    conflict: tuple[int, ...] = ()
    proven: bool | None = None
    # True if only a shortlist of guesses was compared.
    shortlisted: bool = False

    def to_dict(self) -> dict[str, object]:
        """The fields that apply, ready for JSON."""
        if not self.remaining:
            return {"remaining": 0, "conflict": list(self.conflict)}
        proof = {} if self.proven is None else {"proven": self.proven}
        shortlist = {"shortlisted": True} if self.shortlisted else {}
        return {"remaining": self.remaining, "next": self.next, **proof, **shortlist}


def advise(
    board: Board,
    rows: Rows = (),
    method: Method = "best",
    *,
    seconds: float = 60,
    first: str | None = None,
    consistent: bool = False,
) -> Advice:
    """What to play after `rows`, whoever chose them. Only `optimal` searches, for up to `seconds`.

    `first` is the guess to open with. `consistent` plays only codes that can still be the secret.
    """
    check_seconds(seconds)
    stepwise = None if method in SEARCHING or isinstance(method, Chooser) else one_step(method)
    opening = check_opening(board, first, consistent)
    checked = checked_rows(board, rows)
    position = Position.of(board, checked, consistent)
    remaining = len(position.codes)
    if not remaining:
        return Advice(0, conflict=conflict(board, checked))
    if opening and not checked:
        return Advice(remaining, opening)
    if method == "optimal":
        return _searched(position, seconds)
    guess = stepwise.choose(position) if stepwise else _chosen(method, position, checked)
    return Advice(remaining, position.space.text(guess), shortlisted=position.shortlisted)


def check_opening(board: Board, first: str | None, consistent: bool) -> str | None:
    if first is None:
        return None
    try:
        return board.check_secret(first) if consistent else board.check_guess(first)
    except InvalidCodeError as error:
        raise type(error)(f"the first guess: {error}") from None


def _chosen(method: Method, position: Position, rows: list[Row]) -> int:
    return ask(method, position, rows) if isinstance(method, Chooser) else best_guess(position)


def _searched(position: Position, seconds: float) -> Advice:
    remaining = len(position.codes)
    if remaining <= 2:
        return Advice(remaining, position.space.text(position.codes[0]), proven=True)
    require_time(position)

    from pegwise.solver.search.passes import Search

    search = Search(position)
    for _ in search.widen(seconds, lambda stage, done: None):
        pass
    return Advice(remaining, position.space.text(search.first), proven=search.proven)
