"""What standard output can show. Plain escape codes, because importing rich would double `solve`'s time."""

import os
import sys


def paint(text: str, style: str) -> str:
    """The text in an ANSI style, unless it goes to a pipe or the user wants no colour."""
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"\x1b[{style}m{text}\x1b[0m" if coloured else text


def bold(text: str) -> str:
    return paint(text, "1")


def can_show(characters: str) -> bool:
    return characters.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == characters


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
