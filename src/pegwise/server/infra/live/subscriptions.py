"""How a route asks the front to keep its answer open as a stream."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from pegwise.server.infra import clock
from pegwise.server.infra.live.events import text_of

MEDIA_TYPE = "text/event-stream"
SUBSCRIPTION = "pegwise.subscription"


class Subscription(NamedTuple):
    player_id: int
    # Stands for the token that opened the stream.
    key: str


# Gives those that may go on.
Vetting = Callable[[Collection[Subscription]], Collection[Subscription]]


def subscribe(request: HttpRequest, subscription: Subscription) -> HttpResponse:
    """The start of the stream. With no front, that is all of it."""
    request.META[SUBSCRIPTION] = subscription
    # The header tells nginx to pass each event on at once, whatever its settings.
    return HttpResponse(ping(), content_type=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})


def ping() -> str:
    return text_of("ping", now=clock.now())
