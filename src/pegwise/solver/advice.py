"""The best next guess from any position."""

from typing import NamedTuple

from pegwise.rules import Board
from pegwise.solver.conflicts import conflict
from pegwise.solver.methods import PartCost, check_seconds, one_step
from pegwise.solver.position import Position, Rows, checked_rows
from pegwise.solver.stored import best_guess


class Advice(NamedTuple):
    """How many codes are left and what to play; or, when none is left, the rows in conflict."""

    remaining: int
    next: str | None = None
    conflict: tuple[int, ...] = ()
    proven: bool | None = None

    def to_dict(self) -> dict[str, object]:
        """The fields that apply, ready for JSON."""
        if not self.remaining:
            return {"remaining": 0, "conflict": list(self.conflict)}
        proof = {} if self.proven is None else {"proven": self.proven}
        return {"remaining": self.remaining, "next": self.next, **proof}


def advise(board: Board, rows: Rows = (), method: str | PartCost = "best", *, seconds: float = 60) -> Advice:
    """What to play after `rows`, whoever chose them. Only `optimal` searches, for up to `seconds`."""
    check_seconds(seconds)
    choose = best_guess if method in ("best", "optimal") else one_step(method).choose
    checked = checked_rows(board, rows)
    position = Position.of(board, checked)
    remaining = len(position.codes)
    if not remaining:
        return Advice(0, conflict=conflict(board, checked))
    if method != "optimal":
        return Advice(remaining, position.space.text(choose(position)))
    if remaining <= 2:
        return Advice(remaining, position.space.text(position.codes[0]), proven=True)

    from pegwise.solver.search.passes import Search

    search = Search(position)
    for _ in search.widen(seconds, lambda stage, done: None):
        pass
    return Advice(remaining, position.space.text(search.first), proven=search.proven)
