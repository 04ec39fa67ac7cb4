"""The options that `solve` and `strategy` share."""

from argparse import BooleanOptionalAction, Namespace
from typing import NamedTuple, Self, get_args

from pegwise.cli.colour_names import Box, as_digits
from pegwise.cli.errors import BadInputError, Parser
from pegwise.rules import Board
from pegwise.rules.colours import Palette
from pegwise.solver import METHODS


class SolverOptions(Parser):
    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(command, description)
        add = self.add_argument
        add("--pegs", type=int, default=4, metavar="N", help="2 to 6 (default: 4)")
        add(
            "--colours", "--colors", type=int, metavar="N", help="2 to 10, written 1 to 9 then 0 (default: 6)"
        )
        add(
            "--repeats",
            action=BooleanOptionalAction,
            default=True,
            help="whether the secret may repeat a colour, as it may by default",
        )
        add(
            "--guesses",
            type=str.lower,
            choices=("any", "distinct", "consistent"),
            default="any",
            help="any code (default), only those with no colour twice, or only those that can be the secret",
        )
        add("--palette", help="vivid, earth, or your box's colours in order, such as red,blue,white or RBW")
        add("--method", type=str.lower, choices=METHODS, default="best", help="(default: best)")
        add("--first", metavar="CODE", help="the guess to open with")
        add("--seconds", type=float, default=60, metavar="N", help="how long a search may run (default: 60)")
        add("--json", action="store_true", help="print one JSON object")


class Setup(NamedTuple):
    """What the options say of the game."""

    board: Board
    consistent: bool
    first: str | None
    palette: Palette | None
    box: Box | None

    @classmethod
    def of(cls, options: Namespace) -> Self:
        typed, colours = options.palette, options.colours
        palette = next((name for name in get_args(Palette) if name == str(typed).strip().lower()), None)
        box = None if typed is None or palette else Box.read(typed)
        if colours is None:
            colours = len(box.names) if box else Board().colours
        if box and len(box.names) < colours:
            raise BadInputError(f"--palette names {len(box.names)} colours, and the board has {colours}")
        if options.guesses == "distinct" and options.repeats:
            raise BadInputError("distinct guesses need a secret without repeats: add --no-repeats")
        board = Board(
            options.pegs, colours, options.repeats, "distinct" if options.guesses == "distinct" else "any"
        )
        first = None if options.first is None else as_digits(options.first, box)
        return cls(board, options.guesses == "consistent", first, palette, box)
