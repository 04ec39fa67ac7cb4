"""How a command refuses its input."""

from argparse import ArgumentParser
from typing import NoReturn


class BadInputError(Exception):
    """Ends a command with exit status 2; the message is the one line that names the cause."""


class Parser(ArgumentParser):
    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(f"pegwise {command}", description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)
