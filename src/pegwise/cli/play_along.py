"""`pegwise solve` beside a real board, one row at a time."""

import re
from collections.abc import Callable
from contextlib import suppress

from pegwise.cli.errors import BadInputError
from pegwise.cli.notation import CLUE, named_colours, parse_clue, parse_rows
from pegwise.cli.pegs import Pegs
from pegwise.rules import Board, Row, RuleError
from pegwise.rules.colours import Palette
from pegwise.solver import Advice

_HELP = """\
Type the clue as exact,misplaced, such as 1,0. If you played another guess, type its row, such as 1122=1,0.
"undo" takes back the last row, "undo 2" removes row 2, and "quit" stops."""
_UNDO = re.compile(r"(?:u|undo|annuler)\s*([0-9]{0,3})")


def play_along(board: Board, advise: Callable[[list[Row]], Advice], palette: Palette | None) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing)

    rows: list[Row] = []
    advice, typed, changed = advise(rows), "", True
    print(_HELP)
    while True:
        if changed:
            pegs = Pegs.like(typed, palette)
            print()
            pegs.print_rows(rows)
            pegs.print_advice(board, rows, advice)
        if advice.remaining and rows and rows[-1].exact == board.pegs:
            return
        try:
            line = input("Clue> " if advice.remaining else "Undo a row> ").strip().lower()
        except EOFError:
            print()
            return
        if line in ("q", "quit", "exit", "quitter"):
            return
        try:
            edited = _edited(board, rows, advice, line)
            named_colours(f"{typed} {line}")
            rows, advice, typed, changed = edited, advise(edited), f"{typed} {line}", True
        except (RuleError, BadInputError) as error:
            print(error)
            changed = False


def _edited(board: Board, rows: list[Row], advice: Advice, line: str) -> list[Row]:
    if undo := _UNDO.fullmatch(line):
        number = int(undo[1] or len(rows))
        if not 1 <= number <= len(rows):
            raise BadInputError(f"there is no row {f'{number} ' if rows else ''}to undo")
        return rows[: number - 1] + rows[number:]
    if re.search("[=:]", line):
        return rows + parse_rows(board, line)
    if advice.next is None or not CLUE.fullmatch(line):
        raise BadInputError(_HELP)
    return [*rows, board.check_row(advice.next, *parse_clue(line))]
