"""`pegwise solve`: the codes left and the best next guess."""

import json
import sys
from argparse import Namespace
from functools import partial

from pegwise.cli.notation import parse_rows
from pegwise.cli.pegs import Pegs
from pegwise.cli.solver_options import Setup, SolverOptions
from pegwise.rules import Row
from pegwise.solver import Advice, GuessFigures, advise, top_guesses
from pegwise.solver.comparisons import MAX_TOP


def command(arguments: list[str]) -> int:
    """Give the codes left and the best next guess.

    With no row, in a terminal, play along with a real board.
    """
    parser = SolverOptions("solve", command.__doc__)
    parser.add_argument("--top", type=int, metavar="N", help="list the N best guesses, with their figures")
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="ROW",
        help="a guess and its clue (exact,misplaced), such as 1122=1,0, 1122=1A0B or red,red,vert,bleu=BW",
    )
    options = parser.parse_intermixed_args(arguments)
    setup = Setup.of(options)
    if options.top is not None and not 1 <= options.top <= MAX_TOP:
        parser.error(f"--top is from 1 to {MAX_TOP}, not {options.top}")
    answer = partial(_answer, setup, options)
    if not options.rows and not options.json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from pegwise.cli.play_along import play_along

        play_along(setup, answer)
        return 0
    typed = " ".join(options.rows)
    rows = parse_rows(setup.board, typed, setup.box)
    advice, top = answer(rows)
    if options.json:
        print(json.dumps(advice.to_dict() | ({"top": [each._asdict() for each in top]} if top else {})))
    else:
        Pegs.like(typed, setup).print_answer(setup.board, rows, advice, top)
    return 0 if advice.remaining else 1


def _answer(setup: Setup, options: Namespace, rows: list[Row]) -> tuple[Advice, list[GuessFigures]]:
    board, method, consistent = setup.board, options.method, setup.consistent
    advice = advise(board, rows, method, seconds=options.seconds, first=setup.first, consistent=consistent)
    if not options.top:
        return advice, []
    return advice, top_guesses(board, rows, method, options.top, lead=advice.next, consistent=consistent)
