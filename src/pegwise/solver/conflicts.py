"""The fewest rows that contradict each other: a smallest set of rows that rules out every secret."""

import numpy as np

from pegwise.rules import Board
from pegwise.solver.position import Rows, checked_rows
from pegwise.solver.space import as_bits, space_of


def conflict(board: Board, rows: Rows) -> tuple[int, ...]:
    """The fewest rows that no secret fits, counted from 1; the earliest at a tie. Empty if a secret fits."""
    space = space_of(board)
    checked = checked_rows(board, rows)
    fitted = np.zeros(len(space.secrets), np.uint32)
    for index, row in enumerate(checked):
        fits = space.clues(space.number(row.code), space.secrets) == space.clue_number(row.clue)
        fitted |= fits * np.uint32(1 << index)
    fitted.sort()
    if fitted[-1] == (1 << len(checked)) - 1:
        return ()
    # Each row becomes a set of bits. Secrets that fit the same rows count once, and the lowest bits
    # are those that the fewest rows rule out, which are the best to branch on.
    distinct = fitted[np.append(True, fitted[1:] != fitted[:-1])]
    distinct = distinct[np.bitwise_count(~distinct).argsort(kind="stable")]
    allowed = [as_bits(distinct & np.uint32(1 << index) > 0) for index in range(len(checked))]

    left = (1 << len(distinct)) - 1
    size = next(size for size in range(1, len(allowed) + 1) if _can_rule_out(left, allowed, size))
    chosen: list[int] = []
    for number, fitting in enumerate(allowed, 1):
        if left and _can_rule_out(left & fitting, allowed[number:], size - len(chosen) - 1):
            chosen.append(number)
            left &= fitting
    return tuple(chosen)


def _can_rule_out(secrets: int, rows: list[int], count: int) -> bool:
    """Whether `count` of the rows are enough to leave none of the secrets."""
    if not secrets or not count:
        return not secrets
    hardest = secrets & -secrets
    untried = list(rows)
    for row in rows:
        if not row & hardest:
            untried.remove(row)
            if _can_rule_out(secrets & row, untried, count - 1):
                return True
    return False
