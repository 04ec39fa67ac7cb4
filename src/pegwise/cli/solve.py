"""`pegwise solve`: the codes left and the best next guess."""

import json
import sys
from argparse import Namespace
from functools import partial

from pegwise.cli.errors import BadInputError
from pegwise.cli.notation import MAX_TEXT, read_rows
from pegwise.cli.pegs import Pegs
from pegwise.cli.riddles import Riddle, pegs_of, read_arguments, read_riddle
from pegwise.cli.solver_options import Setup, SolverOptions, box_of, fixed_pegs
from pegwise.rules import Row
from pegwise.solver import METHODS, Advice, GuessFigures, advise, top_guesses
from pegwise.solver.comparisons import MAX_TOP


def command(arguments: list[str]) -> int:
    """Give the codes left and the best next guess.

    With no row, in a terminal, play along with a real board.
    """
    parser = SolverOptions("solve", command.__doc__)
    parser.add_argument("--method", type=str.lower, choices=METHODS, default="best", help="(default: best)")
    parser.add_argument("--top", type=int, metavar="N", help="list the N best guesses, with their figures")
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="ROW",
        help="a guess and its clue, such as 1122=1,0 (exact,misplaced), red,red,vert,bleu=BW or "
        "'682: one digit is well placed'; or - to read a riddle from standard input",
    )
    options = parser.parse_intermixed_args(arguments)
    if options.top is not None and not 1 <= options.top <= MAX_TOP:
        parser.error(f"--top is from 1 to {MAX_TOP}, not {options.top}")
    riddle = _riddle(options)
    setup = Setup.of(options, pegs_of(riddle.rows))
    answer = partial(_answer, setup, options)
    if not options.rows and not options.json and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from pegwise.cli.play_along import play_along

        play_along(setup, answer)
        return 0
    try:
        rows = read_rows(setup.board, riddle.rows)
    except BadInputError as error:
        may_be_a_lock = "off this board" in str(error) and not (options.board or options.colours or setup.box)
        raise BadInputError(
            f"{error}. For ten digits, add --board lock" if may_be_a_lock else error
        ) from None
    advice, top = answer(rows)
    if options.json:
        read = {"rows": [row._asdict() for row in rows]} if riddle.worded else {}
        print(
            json.dumps(advice.to_dict() | read | ({"top": [each._asdict() for each in top]} if top else {}))
        )
    else:
        for line in riddle.left_out:
            print(f"Left out, as it is no row: {line[:80]!r}", file=sys.stderr)
        # A sentence's "one black, one white" names no colour.
        typed = "" if riddle.worded else " ".join(row.text for row in riddle.rows)
        Pegs.like(typed, setup).print_answer(setup.board, rows, advice, top)
    return 0 if advice.remaining else 1


def _riddle(options: Namespace) -> Riddle:
    pegs, box = fixed_pegs(options), box_of(options)
    if "-" not in options.rows[:1]:
        return read_arguments(options.rows, pegs, box)
    if len(options.rows) > 1:
        raise BadInputError("- reads all the rows from standard input, so give no other")
    try:
        # No character takes over four bytes.
        text = sys.stdin.buffer.read(4 * MAX_TEXT + 4).decode("utf-8-sig") if sys.stdin else ""
    except UnicodeDecodeError:
        raise BadInputError(f"standard input must be UTF-8, of at most {MAX_TEXT} characters") from None
    return read_riddle(text, pegs, box)


def _answer(setup: Setup, options: Namespace, rows: list[Row]) -> tuple[Advice, list[GuessFigures]]:
    board, method, consistent = setup.board, options.method, setup.consistent
    advice = advise(board, rows, method, seconds=options.seconds, first=setup.first, consistent=consistent)
    if not options.top:
        return advice, []
    return advice, top_guesses(board, rows, method, options.top, lead=advice.next, consistent=consistent)
