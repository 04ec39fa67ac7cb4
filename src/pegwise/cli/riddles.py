"""The rows in a pasted text, among its title, labels and bullets. Clues are in notation or in words."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from pegwise.cli.colour_names import Box, as_digits, named_colours
from pegwise.cli.errors import BadInputError
from pegwise.cli.notation import CLUE, MAX_TEXT, TypedRow, split_rows
from pegwise.cli.sentences import AmbiguousError, read_sentence, speaks_of_a_clue
from pegwise.rules import RuleError, parse_code
from pegwise.rules.board import MAX_PEGS

_USUAL_PEGS = 4
_LETTER = r"[^\W\d_]"
# A bullet, "Clue 2:", "b)", or a number with a mark that the code's own digits don't have between them.
_LABEL = re.compile(
    r"\W*(?:(?:clue|hint|row|guess|try|line|indice|essai|ligne|n[o°])\W*\d{1,2}\s*[:.)\-–—]|[a-z][.)](?=\s)"
    r"|\d{1,2}(?:\s*\)(?!\s*\()|(?:\.|\s*:|\s+[-–—])(?=\s+\W*\d\d|\s+\d \d \d)))?[\s*]*",
    re.IGNORECASE,
)
_CODE = r"\d\d+|\d(?P<gap>[^\w]{1,3})\d(?:(?P=gap)\d)*"
_ONLY_A_CODE = re.compile(rf"\W*(?:{_CODE})\W*")
# In a paragraph, a code after a word starts the next row, and a question may follow the last.
_NEXT_ROW = re.compile(
    rf"(?<={_LETTER}{{3}})(?:[.;,!?\s]*\s(?=\d{{3,}}\b\W+\w)|[.;!]\s+(?=\d\W{{1,2}}\d\W{{1,2}}\d|[^.?]+\?\s*$))"
)


class Riddle(NamedTuple):
    rows: list[TypedRow]
    # Whether any clue was a sentence.
    worded: bool = False
    # The lines that hold no row, such as a title.
    left_out: tuple[str, ...] = ()


def read_arguments(words: list[str], pegs: int | None, box: Box | None) -> Riddle:
    """The shell may have cut a row at its spaces, or a quoted word may hold a whole row or several."""
    if not "".join(words).strip():
        return Riddle([])
    try:
        return Riddle(_in_notation(" ".join(words), pegs, box))
    except BadInputError:
        if not speaks_of_a_clue(" ".join(words)):
            raise
    quoted = any(len(word.split()) > 1 for word in words)
    return read_riddle(("\n" if quoted else " ").join(words), pegs, box)


def read_riddle(text: str, pegs: int | None, box: Box | None) -> Riddle:
    """One row to a line, though a code may stand alone on the line before its clue."""
    if len(text) > MAX_TEXT:
        raise BadInputError(f"a riddle takes at most {MAX_TEXT} characters")
    rows: list[TypedRow] = []
    left_out: list[str] = []
    worded, code_before = False, ""
    for number, written in _pieces(text):
        line, code_before = f"{code_before}{_LABEL.sub('', written, 1) if not code_before else written}", ""
        try:
            try:
                rows += _in_notation(line, pegs, box)
            except BadInputError:
                if _ONLY_A_CODE.fullmatch(line):
                    code_before = f"{line.strip()} : "
                elif _is_a_remark(line):
                    left_out.append(written.strip())
                elif speaks_of_a_clue(line) and not re.search(rf"[=:]\s*{CLUE.pattern}\s*$", line, re.I):
                    rows.append(_in_words(line, box))
                    worded = True
                else:
                    raise
        except (BadInputError, RuleError) as error:
            raise BadInputError(f"line {number}, {written.strip()[:80]!r}: {error}") from None
    if code_before:
        raise BadInputError(f"the last code, {code_before.removesuffix(' : ')}, has no clue")
    if not rows:
        raise BadInputError("no row was found: write one to a line, such as 682: one digit is well placed")
    if box is None:
        named_colours(" ".join(row.text for row in rows if not worded))
    return Riddle(rows, worded, tuple(left_out))


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, or each row of a paragraph, with the number of its line."""
    for number, line in enumerate(_visible(text).splitlines(), 1):
        for piece in _NEXT_ROW.split(line) if speaks_of_a_clue(line) else [line]:
            if re.search(r"\w", piece):
                yield number, piece


def _visible(text: str) -> str:
    """With wide digits and digits in keycaps as plain ones, and without the characters that draw nothing."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(each for each in plain if unicodedata.category(each) not in ("Cf", "Mn", "Me"))


def _is_a_remark(line: str) -> bool:
    """A title or a question. Whatever could be a mistyped row is not one, so that it is refused instead."""
    if re.match(rf"\W*(?:{_CODE})", line) or re.search(rf"=|:\s*{CLUE.pattern}\s*$", line, re.I):
        return False
    if not speaks_of_a_clue(line):
        return not re.search(r"\d\W\d\W*$", line)
    if re.search(_CODE, line):
        return False
    try:
        read_sentence(re.split("[:=]", line)[-1], MAX_PEGS)
    except BadInputError as error:
        return not isinstance(error, AmbiguousError) and not re.search(r"plac|posit", line, re.I)
    return False


def _in_notation(text: str, pegs: int | None, box: Box | None) -> list[TypedRow]:
    """Where no sign ends a code, as in `682 1 0`, only its number of pegs tells where it does."""
    readings, refusals = {}, []
    for count in [pegs] if pegs is not None else range(2, MAX_PEGS + 1):
        try:
            readings[count] = split_rows(count, text, box)
        except BadInputError as error:
            refusals.append(error)
    fitting = {count: rows for count, rows in readings.items() if all(_pegs_in(row) == count for row in rows)}
    if len(fitting) > 1 and _USUAL_PEGS not in fitting:
        raise BadInputError(f"these rows could have {' or '.join(map(str, fitting))} pegs: add --pegs")
    if not readings:
        raise refusals[_USUAL_PEGS - 2 if pegs is None else 0]
    choices = fitting or readings
    return choices.get(_USUAL_PEGS, next(iter(choices.values())))


def _pegs_in(row: TypedRow) -> int:
    return len(re.findall(r"\d", row.code))


def pegs_of(rows: list[TypedRow]) -> int | None:
    """As the first row has them. A row that has other pegs is refused later, by name."""
    return _pegs_in(rows[0]) if rows and 2 <= _pegs_in(rows[0]) <= MAX_PEGS else None


def _in_words(line: str, box: Box | None) -> TypedRow:
    refusals = []
    for typed, sentence in _cuts(line):
        code = parse_code(as_digits(typed, box))
        try:
            exact, misplaced = read_sentence(sentence, len(code))
        except BadInputError as error:
            refusals.append(error)
        else:
            return TypedRow(code, f"{exact},{misplaced}", line.strip())
    if not refusals:
        raise BadInputError("it has no code of its own")
    cause = next((error for error in refusals if isinstance(error, AmbiguousError)), refusals[0])
    raise BadInputError(f"{cause}; or write its clue as exact,misplaced, such as 682=1,0")


def _cuts(line: str) -> list[tuple[str, str]]:
    """The ways to take the line as a code and a sentence. In `6 8 2 1 digit…`, the 1 starts the sentence."""
    if before := re.match(rf"\W*({_CODE})", line):
        digits, rest = re.findall(r"\d", before[1]), line[before.end() :]
        cuts = [("".join(digits), rest)]
        return [*cuts, ("".join(digits[:-1]), f"{digits[-1]} {rest}")] if before["gap"] else cuts
    if after := re.search(rf"({_CODE})\W*$", line):
        return [(re.sub(r"\D", "", after[1]), line[: after.start()])]
    names, *sentence = re.split(r"[:=→]|\s[-–—]\s", line, maxsplit=1)
    return [(names, sentence[0])] if sentence else []
