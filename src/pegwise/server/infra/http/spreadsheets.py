"""Sheets to download, in which a spreadsheet never takes text for a number, a date or a formula."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from io import BytesIO
from typing import Annotated

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from pydantic import Field

from pegwise.server.infra import clock

Rows = Iterable[Iterable[str | int | date | None]]
Language = Annotated[str, Field(pattern="^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}$")]

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# For a route's `openapi_extra`.
ANSWERS_CSV = {"responses": {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}}
ANSWERS_WORKBOOK = {
    "responses": {200: {"content": {_WORKBOOK: {"schema": {"type": "string", "format": "binary"}}}}}
}

# A left-to-right mark. It draws nothing, and what starts with it is no number, date or formula.
_TEXT_MARK = "\u200e"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_TRUTH_VALUES = ("true", "false", "vrai", "faux")
# The only words that a number, a date or a time can hold: a month or its first letters, AM and PM.
_MONTHS = """january february march april may june july august september october november december
    janvier février fevrier mars avril mai juin juillet août aout
    septembre octobre novembre décembre decembre"""
_WORDS_IN_VALUES = {month[:length] for month in _MONTHS.split() for length in (3, 4, len(month))}
_WORDS_IN_VALUES |= {"a", "am", "p", "pm"}
_EXPONENT = re.compile(r"(?<=[\d.,])e(?=[-+]?\d)")


class Digits(str):
    """Text whose leading zero must outlive a spreadsheet, even in the file for programs."""


def workbook_response(file_name: str, rows: Rows, tag: Language | None) -> HttpResponse:
    """The first row holds the headings. The tag's language is the active one while the rows are read."""
    # Imported here, so that only a worker that makes a workbook loads it.
    from xlsxwriter import Workbook

    file, last = BytesIO(), (0, 0)
    # The longest text of each column. XlsxWriter's own `autofit` would measure every cell again.
    widths: Counter[int] = Counter()
    with Workbook(file, {"in_memory": True}) as book, translation.override(_nearest(tag or "")):
        book.set_properties({"created": clock.now()})
        sheet = book.add_worksheet("Pegwise")
        # With this format, a name or a code stays text when someone edits its cell.
        text, heading = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        # Format 14 is a short date in the reader's own style.
        day = book.add_format({"num_format": 14})
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                last = line, column
                if isinstance(cell, str) and cell:
                    sheet.write_string(line, column, cell, text if line else heading)
                    if len(cell) > widths[column]:
                        widths[column] = len(cell)
                elif isinstance(cell, int):
                    sheet.write_number(line, column, cell)
                elif isinstance(cell, date):
                    sheet.write_datetime(line, column, cell, day)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, *last)
        for column, width in widths.items():
            # With room for a date, and for the arrow of a heading's filter.
            sheet.set_column(column, column, min(max(width + 4, 12), 80))
    return HttpResponse(file.getvalue(), _WORKBOOK, headers=_as_download(file_name))


def csv_response(file_name: str, rows: Rows, tag: Language | None) -> HttpResponse:
    """With a language's tag, it is made for that language's spreadsheets; without, for programs too.

    That language is the active one while the rows are read, so a generator can translate its words.
    """
    language = _nearest(tag) if tag else None
    # Without the byte order mark, Excel misreads accents.
    response = HttpResponse("\ufeff", "text/csv; charset=utf-8", headers=_as_download(file_name))
    # Where the comma is the decimal mark, spreadsheets part their columns at semicolons.
    delimiter = ";" if language and get_format("DECIMAL_SEPARATOR", language) == "," else ","
    guard = _kept_as_text if language else _inert
    with translation.override(language):
        csv.writer(response, delimiter=delimiter).writerows(
            [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )
    return response


def _as_download(file_name: str) -> dict[str, str]:
    # A group's name may hold a slash, which no file's name can.
    return {"Content-Disposition": content_disposition_header(True, file_name.replace("/", "-")) or ""}


def _nearest(tag: str) -> str:
    try:
        return translation.get_supported_language_variant(tag.replace("_", "-").lower())
    except LookupError:
        return settings.LANGUAGE_CODE


def _inert(text: str) -> str:
    if isinstance(text, Digits) and text.startswith("0"):
        return _TEXT_MARK + text
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _kept_as_text(text: str) -> str:
    """Quotes don't stop a spreadsheet from reading 007 as 7, or Mars 3 as a date. Emma 2 needs no mark."""
    lower = text.lower()
    words = set(re.findall(r"[^\W\d_]+", _EXPONENT.sub("", lower)))
    is_a_value = lower in _TRUTH_VALUES or (any(map(str.isdigit, text)) and words <= _WORDS_IN_VALUES)
    return _TEXT_MARK + text if is_a_value or text.startswith((*_FORMULA_STARTS, "'")) else text
