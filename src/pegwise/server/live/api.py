from django.http import HttpResponse
from ninja import Router

from pegwise.server.infra.live.subscriptions import MEDIA_TYPE, Subscription, subscribe
from pegwise.server.players.auth import PlayerRequest, token_of
from pegwise.server.players.services import digest

router = Router(tags=["live"])

_EVENT = {
    "type": "object",
    "properties": {"event": {"enum": ["ping", "room", "race", "duel", "alert"]}, "data": {"type": "string"}},
}
_STREAM = {"description": "OK", "content": {MEDIA_TYPE: {"schema": _EVENT}}}


@router.get("/events", openapi_extra={"responses": {200: _STREAM}})
def stream_events(request: PlayerRequest) -> HttpResponse:
    """Server-sent events that name what has changed for the sender: `room`, `race`, `duel` or `alert`.

    Read that thing again. A `ping` gives the server's time, at once and then every 8 seconds. Nothing is
    replayed, so read again after each first ping.
    """
    return subscribe(request, Subscription(request.auth.pk, digest(token_of(request))))
