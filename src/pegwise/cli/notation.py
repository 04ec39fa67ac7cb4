"""Rows as people type them: `1122=1,0`, `1122:1/0`, `1122=1A0B`, `1122 1 0`, `red red vert étoile = BW`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pegwise.cli.colour_names import Box, as_digits, named_colours
from pegwise.cli.errors import BadInputError
from pegwise.rules import Board, Row, RuleError, parse_code

MAX_TEXT = 4000

# The letters for exact and for misplaced: black and white, bulls and cows, A and B, and the first two in
# French. A B is exact, unless some row has an A or an N.
_KEYS = ("bw", "bc", "ab", "nb", "tv")
_NUMBER = r"[0-9]{1,3}"
_COUNTED = "|".join(
    rf"{_NUMBER}{keys[0]}[\s,]*{_NUMBER}{keys[1]}" for pair in _KEYS for keys in (pair, pair[::-1])
)
_DRAWN = "|".join(f"[{pair}]{{1,12}}" for pair in _KEYS)
# The words that the command itself prints, and their French.
_EXACT = r"exacts?|bulls?|bien\s+plac[ée]e?s?|taureaux?"
_MISPLACED = r"misplaced|cows?|mal\s+plac[ée]e?s?|vaches?"
_WORDED = "|".join(
    rf"{_NUMBER}\s*(?:{first})(?:[\s,]*(?:and|et)?\s*{_NUMBER}\s*(?:{second}))?\.?"
    for first, second in ((_EXACT, _MISPLACED), (_MISPLACED, _EXACT))
)
_NOTHING = ("-", "none", "rien")
CLUE = re.compile(
    rf"(?:{_WORDED}|{_NUMBER}\s*[,/-]\s*{_NUMBER}|{_COUNTED}|[0-9]\s*[0-9]|{_NUMBER}[{''.join(_KEYS)}]|{_DRAWN}"
    rf"|{'|'.join(_NOTHING)})",
    re.IGNORECASE,
)
_LAST_CLUE = rf"\s*(?P<clue>{CLUE.pattern})(?:[\s;]+|$)"
_ROW = re.compile(rf"(?P<code>[^=:]*)[=:]{_LAST_CLUE}", re.IGNORECASE)
_CLUE_AFTER_SPACE = re.compile(_LAST_CLUE, re.IGNORECASE)


class TypedRow(NamedTuple):
    """A row whose clue is still as it was typed, since another row can change what its letters mean."""

    code: str
    clue: str
    text: str


def split_rows(pegs: int, text: str, box: Box | None) -> list[TypedRow]:
    if len(text) > MAX_TEXT:
        raise BadInputError(f"the rows take at most {MAX_TEXT} characters, not {len(text)}")
    rows: list[TypedRow] = []
    rest = unicodedata.normalize("NFC", text).strip()
    while rest:
        code, clue, end = _unsigned_row(pegs, rest, box) or _signed_row(rest)
        with _naming(typed := rest[:end].strip()):
            rows.append(TypedRow(as_digits(code, box), clue.lower(), typed))
        rest = rest[end:]
    if box is None:
        named_colours(text)
    return rows


def read_rows(board: Board, typed: Sequence[TypedRow]) -> list[Row]:
    letters = {key for row in typed for key in _keys(row.clue)}
    rows = []
    for code, clue, text in typed:
        with _naming(text):
            rows.append(board.check_row(code, *_parse_clue(clue, letters)))
    return rows


@contextmanager
def _naming(row: str) -> Iterator[None]:
    try:
        yield
    except (RuleError, BadInputError) as error:
        raise BadInputError(f"in {row!r}: {error}") from None


def _signed_row(text: str) -> tuple[str, str, int]:
    if match := _ROW.match(text):
        return match["code"], match["clue"], match.end()
    start = re.split(r"(?<=[^\s=:,/])\s+(?=[^=:]+[=:])", text, maxsplit=1)[0]
    raise BadInputError(f"{start!r} is not a row: write a code and its clue, such as 1122=1,0")


def _unsigned_row(pegs: int, text: str, box: Box | None) -> tuple[str, str, int] | None:
    """With no = or :, the clue starts at the first space after a row's worth of pegs."""
    for space in re.finditer(r"\s+", text):
        code = text[: space.start()]
        try:
            if len(parse_code(as_digits(code, box))) < pegs:
                continue
        except (RuleError, BadInputError):
            # It may be the first word of a name such as "light blue".
            if box is None or re.search("[=:]", code):
                return None
            continue
        match = _CLUE_AFTER_SPACE.match(text, space.end())
        return (code, match["clue"], match.end()) if match else None
    return None


def _keys(clue: str) -> Counter[str]:
    """How many key pegs of each letter; none for a clue in numbers or in words."""
    keys: Counter[str] = Counter()
    if clue not in _NOTHING and not re.fullmatch(_WORDED, clue):
        for count, key in re.findall(r"([0-9]*)([a-z])", clue):
            keys[key] += int(count or 1)
    return keys


def _parse_clue(clue: str, letters: set[str]) -> tuple[int, int]:
    """Exact and misplaced, from text that `CLUE` matches. `letters` are those of all the rows' clues."""
    if keys := _keys(clue):
        own = [pair for pair in _KEYS if set(keys) <= set(pair)]
        in_use = [pair for pair in own if set(pair) - {"b"} <= letters] or own[:1]
        if len(readings := {(keys[pair[0]], keys[pair[1]]) for pair in in_use}) > 1:
            raise BadInputError("B is exact in one row and misplaced in another: keep to one notation")
        return readings.pop()
    if clue in _NOTHING or re.fullmatch(_WORDED, clue):
        counts = (re.search(rf"({_NUMBER})\s*(?:{words})", clue) for words in (_EXACT, _MISPLACED))
        numbers = [count[1] if count else "0" for count in counts]
    else:
        numbers = list(clue) if clue.isdigit() else re.findall(r"[0-9]+", clue)
    return int(numbers[0]), int(numbers[1])
