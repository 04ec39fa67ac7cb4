"""CSV that a spreadsheet opens as text and numbers, never as formulas."""

import csv
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def csv_response(file_name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    # Without this mark, Excel misreads accents.
    response.write("\ufeff")
    csv.writer(response).writerows(map(_inert, row) for row in rows)
    return response


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
