"""`pegwise solve`: the codes left and the best next guess."""

import json
import sys
from functools import partial

from pegwise.cli.notation import parse_rows
from pegwise.cli.pegs import PALETTES, Pegs
from pegwise.cli.solver_options import SolverOptions
from pegwise.rules import Board
from pegwise.solver import advise


def command(arguments: list[str]) -> int:
    """Give the codes left and the best next guess.

    With no row, in a terminal, play along with a real board.
    """
    parser = SolverOptions("solve", command.__doc__)
    parser.add_argument("--palette", type=str.lower, choices=PALETTES, help="the colours to draw pegs in")
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="ROW",
        help="a guess and its clue (exact,misplaced), such as 1122=1,0 or red,red,vert,bleu=1,0",
    )
    options = parser.parse_intermixed_args(arguments)
    board = Board(options.pegs, options.colours, options.repeats)
    advice_after = partial(advise, board, method=options.method, seconds=options.seconds)
    if not options.rows and not options.json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from pegwise.cli.play_along import play_along

        play_along(board, advice_after, options.palette)
        return 0
    typed = " ".join(options.rows)
    rows = parse_rows(board, typed)
    advice = advice_after(rows)
    if options.json:
        print(json.dumps(advice.to_dict()))
    else:
        pegs = Pegs.like(typed, options.palette)
        pegs.print_rows(rows)
        pegs.print_advice(board, rows, advice)
    return 0 if advice.remaining else 1
