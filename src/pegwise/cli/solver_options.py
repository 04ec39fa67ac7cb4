"""The options that `solve` and `strategy` share."""

from argparse import ArgumentParser, BooleanOptionalAction
from typing import NoReturn

from pegwise.cli.errors import BadInputError
from pegwise.solver import METHODS


class SolverOptions(ArgumentParser):
    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(f"pegwise {command}", description=description, allow_abbrev=False)
        add = self.add_argument
        add("--pegs", type=int, default=4, metavar="N", help="2 to 5 (default: 4)")
        add("--colours", "--colors", type=int, default=6, metavar="N", help="2 to 8 (default: 6)")
        add(
            "--repeats",
            action=BooleanOptionalAction,
            default=True,
            help="whether the secret may repeat a colour, as it may by default; a guess always may",
        )
        add("--method", type=str.lower, choices=METHODS, default="best", help="(default: best)")
        add("--seconds", type=float, default=60, metavar="N", help="how long a search may run (default: 60)")
        add("--json", action="store_true", help="print one JSON object")

    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)
