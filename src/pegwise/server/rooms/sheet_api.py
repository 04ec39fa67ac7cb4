from django.http import HttpResponse
from ninja import Router

from pegwise.server.infra.http.spreadsheets import (
    ANSWERS_CSV,
    ANSWERS_WORKBOOK,
    Language,
    csv_response,
    workbook_response,
)
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.rooms import access, sheet

router = Router(tags=["rooms"])


@router.get("/rooms/{code}/results.xlsx", openapi_extra=ANSWERS_WORKBOOK)
@access.takes_a_room_code
def download_workbook(request: PlayerRequest, code: str, lang: Language | None = None) -> HttpResponse:
    """For the host: a line for every player in each round that has ended. Names and codes are text cells."""
    room = access.hosted(request.auth, code)
    return workbook_response(f"{sheet.file_name(room)}.xlsx", sheet.lines(room), lang)


@router.get("/rooms/{code}/results.csv", openapi_extra=ANSWERS_CSV)
@access.takes_a_room_code
def download_sheet(request: PlayerRequest, code: str, lang: Language | None = None) -> HttpResponse:
    """The same lines as the workbook.

    With `lang`, such as `fr`, it has the words and the separator of that language's spreadsheets, and any
    text that they would take for a number starts with an invisible U+200E. A language that the server lacks
    gives English. Without `lang` it is plain CSV.
    """
    room = access.hosted(request.auth, code)
    return csv_response(f"{sheet.file_name(room)}.csv", sheet.lines(room), lang)
