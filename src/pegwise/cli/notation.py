"""Rows as people type them: `1122=1,0`, `1122:1/0`, `1122=1A0B`, `1122 1 0`, `red red vert étoile = BW`."""

import re
from collections import Counter

from pegwise.cli.colour_names import Box, as_digits, named_colours
from pegwise.cli.errors import BadInputError
from pegwise.rules import Board, Row, RuleError, parse_code

MAX_TEXT = 4000

# The letters for exact and for misplaced: black and white, bulls and cows, A and B, and the first two in
# French. A B alone is a black key peg.
_KEYS = ("bw", "bc", "ab", "nb", "tv")
_NUMBER = r"[0-9]{1,3}"
_COUNTED = "|".join(
    rf"{_NUMBER}{keys[0]}[\s,]*{_NUMBER}{keys[1]}" for pair in _KEYS for keys in (pair, pair[::-1])
)
_DRAWN = "|".join(f"[{pair}]{{1,12}}" for pair in _KEYS)
_NOTHING = ("-", "none", "rien")
CLUE = re.compile(
    rf"(?:{_NUMBER}\s*[,/-]\s*{_NUMBER}|{_COUNTED}|[0-9]\s*[0-9]|{_NUMBER}[{''.join(_KEYS)}]|{_DRAWN}"
    rf"|{'|'.join(_NOTHING)})",
    re.IGNORECASE,
)
_LAST_CLUE = rf"\s*(?P<clue>{CLUE.pattern})(?:[\s;]+|$)"
_ROW = re.compile(rf"(?P<code>[^=:]*)[=:]{_LAST_CLUE}", re.IGNORECASE)
_CLUE_AFTER_SPACE = re.compile(_LAST_CLUE, re.IGNORECASE)


def parse_rows(board: Board, text: str, box: Box | None = None) -> list[Row]:
    """Every row in `text`. The shell may have cut a row at its spaces, so the words come joined."""
    if len(text) > MAX_TEXT:
        raise BadInputError(f"the rows take at most {MAX_TEXT} characters, not {len(text)}")
    rows: list[Row] = []
    rest = text.strip()
    while rest:
        code, clue, end = _unsigned_row(board, rest, box) or _signed_row(rest)
        try:
            rows.append(board.check_row(as_digits(code, box), *parse_clue(clue)))
        except (RuleError, BadInputError) as error:
            raise BadInputError(f"in {rest[:end].strip()!r}: {error}") from None
        rest = rest[end:]
    if box is None:
        named_colours(text)
    return rows


def _signed_row(text: str) -> tuple[str, str, int]:
    if match := _ROW.match(text):
        return match["code"], match["clue"], match.end()
    start = re.split(r"(?<=[^\s=:,/])\s+(?=[^=:]+[=:])", text, maxsplit=1)[0]
    raise BadInputError(f"{start!r} is not a row: write a code and its clue, such as 1122=1,0")


def _unsigned_row(board: Board, text: str, box: Box | None) -> tuple[str, str, int] | None:
    """With no = or :, the clue starts at the first space after a row's worth of pegs."""
    for space in re.finditer(r"\s+", text):
        code = text[: space.start()]
        try:
            if len(parse_code(as_digits(code, box))) < board.pegs:
                continue
        except (RuleError, BadInputError):
            # It may be the first word of a name such as "light blue".
            if box is None or re.search("[=:]", code):
                return None
            continue
        match = _CLUE_AFTER_SPACE.match(text, space.end())
        return (code, match["clue"], match.end()) if match else None
    return None


def parse_clue(text: str) -> tuple[int, int]:
    """Exact and misplaced, from text that `CLUE` matches."""
    if text.lower() in _NOTHING:
        return 0, 0
    keys: Counter[str] = Counter()
    for count, key in re.findall(r"([0-9]*)([a-z])", text.lower()):
        keys[key] += int(count or 1)
    if keys:
        pair = next(pair for pair in _KEYS if set(keys) <= set(pair))
        return keys[pair[0]], keys[pair[1]]
    exact, misplaced = list(text) if text.isdigit() else re.findall(r"[0-9]+", text)
    return int(exact), int(misplaced)
