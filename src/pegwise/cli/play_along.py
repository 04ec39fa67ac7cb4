"""`pegwise solve` beside a real board, one row at a time."""

import re
from collections.abc import Callable
from contextlib import suppress

from pegwise.cli.colour_names import named_colours
from pegwise.cli.errors import BadInputError
from pegwise.cli.notation import CLUE, TypedRow, read_rows
from pegwise.cli.pegs import Pegs
from pegwise.cli.riddles import read_arguments
from pegwise.cli.solver_options import Setup
from pegwise.rules import Row, RuleError
from pegwise.solver import Advice, GuessFigures

_HELP = """\
Type the clue as exact,misplaced, such as 1,0. If you played another guess, type its row, such as 1122=1,0.
"undo" takes back the last row, "undo 2" removes row 2, and "quit" stops."""
_UNDO = re.compile(r"(?:u|undo|annuler)\s*([0-9]{0,3})")


def play_along(setup: Setup, answer: Callable[[list[Row]], tuple[Advice, list[GuessFigures]]]) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing)

    entered: list[TypedRow] = []
    rows: list[Row] = []
    (advice, top), typed, changed = answer(rows), "", True
    print(_HELP)
    while True:
        if changed:
            print()
            Pegs.like(typed, setup).print_answer(setup.board, rows, advice, top)
        if advice.remaining and rows and rows[-1].exact == setup.board.pegs:
            return
        try:
            line = input("Clue> " if advice.remaining else "Undo a row> ").strip().lower()
        except EOFError:
            print()
            return
        if line in ("q", "quit", "exit", "quitter"):
            return
        try:
            edited = _edited(setup, entered, advice, line)
            read = read_rows(setup.board, edited)
            if setup.box is None:
                named_colours(f"{typed} {line}")
            advice, top = answer(read)
            entered, rows, typed, changed = edited, read, f"{typed} {line}", True
        except (RuleError, BadInputError) as error:
            print(error)
            changed = False


def _edited(setup: Setup, rows: list[TypedRow], advice: Advice, line: str) -> list[TypedRow]:
    if undo := _UNDO.fullmatch(line):
        number = int(undo[1] or len(rows))
        if not 1 <= number <= len(rows):
            raise BadInputError(f"there is no row {f'{number} ' if rows else ''}to undo")
        return rows[: number - 1] + rows[number:]
    if advice.next is not None and CLUE.fullmatch(line):
        return [*rows, TypedRow(advice.next, line, line)]
    if CLUE.fullmatch(line) or not re.search(r"[=:\s]", line):
        raise BadInputError(_HELP)
    return rows + read_arguments([line], setup.board.pegs, setup.box).rows
