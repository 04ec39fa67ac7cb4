"""Tells the page whether a moderator's notice awaits, on the answers that it asks for anyway."""

from django.http import HttpRequest, HttpResponseBase

from pegwise.server.infra.http.middleware import Handler
from pegwise.server.players.models import Player

_PENDING = "pegwise.notices"


def mention_notices(request: HttpRequest, player: Player) -> None:
    state = "suspended" if player.is_under("suspend") else player.notices
    request.META[_PENDING] = state or "none"


def notice_header(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        if state := request.META.get(_PENDING):
            response.headers["Pegwise-Notices"] = state
        return response

    return handle
