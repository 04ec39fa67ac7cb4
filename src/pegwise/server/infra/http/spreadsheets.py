"""CSV that a spreadsheet opens as text and numbers, never as formulas."""

import csv
from collections.abc import Iterable
from typing import Annotated

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from pydantic import Field

# For a route's `openapi_extra`.
ANSWERS_CSV = {"responses": {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}}

Language = Annotated[str, Field(pattern="^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}$")]

# A left-to-right mark. It draws nothing, and what starts with it is no number, date or formula.
_TEXT_MARK = "\u200e"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_TRUTH_VALUES = ("true", "false", "vrai", "faux")


class Digits(str):
    """Text whose leading zero must outlive a spreadsheet, even in the file for programs."""


def csv_response(
    file_name: str, rows: Iterable[Iterable[object]], tag: Language | None = None
) -> HttpResponse:
    """With a language's tag, it is made for that language's spreadsheets; without, for programs too.

    That language is the active one while the rows are read, so a generator can translate its words.
    """
    language = _nearest(tag) if tag else None
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    # Without this mark, Excel misreads accents.
    response.write("\ufeff")
    # Where the comma is the decimal mark, spreadsheets part their columns at semicolons.
    delimiter = ";" if language and get_format("DECIMAL_SEPARATOR", language) == "," else ","
    guard = _kept_as_text if language else _inert
    with translation.override(language):
        csv.writer(response, delimiter=delimiter).writerows(
            [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )
    return response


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
    """Quotes don't stop a spreadsheet from reading 007 as 7, 1-2 as a date, or 123 456 as one number."""
    at_risk = (
        text.startswith((*_FORMULA_STARTS, "'"))
        or any(map(str.isdigit, text))
        or text.lower() in _TRUTH_VALUES
    )
    return _TEXT_MARK + text if at_risk else text
