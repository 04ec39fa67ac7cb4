"""Rows as people type them: `1122=1,0`, `1122:1/0`, `1122=1B0W`, `red red vert étoile = 1, 0`."""

import re
import unicodedata
from collections.abc import Iterable

from pegwise.cli.errors import BadInputError
from pegwise.rules import COLOUR_NAMES, SYMBOL_NAMES, Board, Row, RuleError
from pegwise.rules.colours import Palette

MAX_TEXT = 4000

_NUMBER = r"[0-9]{1,3}"
CLUE = re.compile(
    rf"(?:{_NUMBER}\s*[,/-]\s*{_NUMBER}|[0-9]\s*[0-9]|{_NUMBER}b(?:[\s,]*{_NUMBER}w)?|{_NUMBER}w(?:[\s,]*{_NUMBER}b)?)",
    re.IGNORECASE,
)
_ROW = re.compile(rf"(?P<code>[^=:]*)[=:]\s*(?P<clue>{CLUE.pattern})(?:[\s;]+|$)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


_DIGITS = {
    _folded(name): str(digit)
    for names in (*COLOUR_NAMES.values(), *SYMBOL_NAMES.values())
    for digit, name in enumerate(names, 1)
}


def parse_rows(board: Board, text: str) -> list[Row]:
    """Every row in `text`. The shell may have cut a row at its spaces, so the words come joined."""
    if len(text) > MAX_TEXT:
        raise BadInputError(f"the rows take at most {MAX_TEXT} characters, not {len(text)}")
    rows: list[Row] = []
    rest = text.strip()
    while rest:
        match = _ROW.match(rest)
        if match is None:
            start = re.split(r"(?<=[^\s=:,/])\s+(?=[^=:]+[=:])", rest, maxsplit=1)[0]
            raise BadInputError(f"{start!r} is not a row: write a code and its clue, such as 1122=1,0")
        try:
            code = _WORD.sub(_digit, _folded(match["code"]))
            rows.append(board.check_row(code, *parse_clue(match["clue"])))
        except (RuleError, BadInputError) as error:
            raise BadInputError(f"in {match[0].strip()!r}: {error}") from None
        rest = rest[match.end() :]
    named_colours(text)
    return rows


def named_colours(text: str) -> dict[int, tuple[Palette, str]]:
    """The colours, from 1, that `text` calls by a name of one palette only, with that palette and name.

    Blue and black are two colours on a real board, so reading both as colour 5 would give wrong advice.
    """
    named: dict[int, tuple[Palette, str]] = {}
    for word in _WORD.findall(_folded(text)):
        palettes = {palette for (palette, _), names in COLOUR_NAMES.items() if word in names}
        if len(palettes) != 1:
            continue
        colour = int(_DIGITS[word])
        palette, name = named.setdefault(colour, (min(palettes), word))
        if palette not in palettes:
            raise BadInputError(
                f"{name!r} and {word!r} are both colour {colour}, each in its own palette: "
                "write one of them as a digit that no other colour has"
            )
    return named


def parse_clue(text: str) -> tuple[int, int]:
    """Exact and misplaced, from text that `CLUE` matches. B and W count black and white key pegs."""
    if keys := {key: int(count) for count, key in re.findall(r"([0-9]+)([bw])", text.lower())}:
        return keys.get("b", 0), keys.get("w", 0)
    exact, misplaced = list(text) if text.isdigit() else re.findall(r"[0-9]+", text)
    return int(exact), int(misplaced)


def closest_names(text: str, choices: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """The list of colour names that has most of the words in `text`; the first at a tie."""
    words = set(_WORD.findall(_folded(text)))
    return max(choices, key=lambda names: len(words.intersection(names)))


def _digit(word: re.Match[str]) -> str:
    if word[0] not in _DIGITS:
        raise BadInputError(
            f"{word[0]!r} is not a colour: use digits, or English or French names such as red or vert"
        )
    return _DIGITS[word[0]]
