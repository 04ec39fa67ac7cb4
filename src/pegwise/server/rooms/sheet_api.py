from typing import Annotated

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from ninja import Router
from pydantic import Field

from pegwise.server.infra.http.spreadsheets import ANSWERS_CSV, csv_response
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.rooms import access, sheet

router = Router(tags=["rooms"])

Language = Annotated[str, Field(pattern="^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}$")]


@router.get("/rooms/{code}/results.csv", openapi_extra=ANSWERS_CSV)
@access.takes_a_room_code
def download_sheet(request: PlayerRequest, code: str, lang: Language | None = None) -> HttpResponse:
    """A line for every player in each round that has ended, for the host.

    With `lang`, such as `fr`, it has the words and the separator of that language's spreadsheets, and any
    text that they would take for a number starts with an invisible U+200E. A language that the server lacks
    gives English. Without `lang` it is plain CSV.
    """
    room = access.hosted(request.auth, code)
    language = _nearest(lang) if lang else None
    with translation.override(language):
        return csv_response(f"pegwise-{room.code}.csv", sheet.lines(room), language)


def _nearest(tag: str) -> str:
    try:
        return translation.get_supported_language_variant(tag.replace("_", "-").lower())
    except LookupError:
        return settings.LANGUAGE_CODE
