"""The options that `solve` and `strategy` share."""

import re
from argparse import ArgumentTypeError, BooleanOptionalAction, Namespace
from typing import NamedTuple, Self, TypeVar, get_args

from pegwise.cli.colour_names import Box, as_digits
from pegwise.cli.errors import BadInputError, Parser
from pegwise.rules import PRESETS, Board
from pegwise.rules.colours import Palette

T = TypeVar("T")


def _preset(typed: str) -> str:
    """Also as the game names it, such as "Super with blanks"."""
    name = "-".join(
        word for word in re.findall("[a-z]+", typed.lower().replace("&", " and ")) if word != "with"
    )
    if name not in PRESETS:
        raise ArgumentTypeError(f"{typed!r} is not a board: choose from {', '.join(PRESETS)}")
    return name


def fixed_pegs(options: Namespace) -> int | None:
    """`None` where the rows are left to say. Locks come in several lengths."""
    pegs: int | None = options.pegs
    if pegs is None and options.board not in (None, "lock"):
        return PRESETS[options.board].pegs
    return pegs


def box_of(options: Namespace) -> Box | None:
    return None if options.palette is None or _palette(options) else Box.read(options.palette)


def _palette(options: Namespace) -> Palette | None:
    return next((name for name in get_args(Palette) if name == str(options.palette).strip().lower()), None)


class SolverOptions(Parser):
    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(command, description)
        add = self.add_argument
        add("--board", type=_preset, metavar="NAME", help=f"{', '.join(PRESETS)}; other options change it")
        add("--pegs", type=int, metavar="N", help="2 to 6 (default: as the rows have, else 4)")
        add(
            "--colours", "--colors", type=int, metavar="N", help="2 to 10, written 1 to 9 then 0 (default: 6)"
        )
        add(
            "--repeats",
            action=BooleanOptionalAction,
            help="whether the secret may repeat a colour, as it may by default",
        )
        add(
            "--guesses",
            type=str.lower,
            choices=("any", "distinct", "consistent"),
            help="any code (default), only those with no colour twice, or only those that can be the secret",
        )
        add("--palette", help="vivid, earth, or your box's colours in order, such as red,blue,white or RBW")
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
    is_lock: bool

    @classmethod
    def of(cls, options: Namespace, pegs_in_rows: int | None = None) -> Self:
        preset, box = PRESETS[options.board or "standard"], box_of(options)
        pegs = _first(fixed_pegs(options), pegs_in_rows, preset.pegs)
        colours = _first(
            options.colours, len(box.names) if box and not options.board else None, preset.colours
        )
        repeats = _first(options.repeats, preset.repeats)
        guesses = preset.guesses if options.guesses in (None, "consistent") else options.guesses
        if box and len(box.names) < colours:
            raise BadInputError(f"--palette names {len(box.names)} colours, and the board has {colours}")
        if guesses == "distinct" and repeats:
            raise BadInputError("distinct guesses need a secret without repeats: add --no-repeats")
        first = None if options.first is None else as_digits(options.first, box)
        board, consistent = Board(pegs, colours, repeats, guesses), options.guesses == "consistent"
        return cls(board, consistent, first, _palette(options), box, options.board == "lock")


def _first(*choices: T | None) -> T:
    return next(choice for choice in choices if choice is not None)
