"""One open event stream, and how a route asks the front to keep its answer open as one."""

import asyncio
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
StreamCheck = Callable[[Collection[Subscription]], Collection[Subscription]]


def subscribe(request: HttpRequest, subscription: Subscription) -> HttpResponse:
    """The start of the stream. With no front, that is all of it."""
    request.META[SUBSCRIPTION] = subscription
    # The header tells nginx to pass each event on at once, whatever its settings.
    return HttpResponse(ping(), content_type=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})


def ping() -> str:
    return text_of("ping", now=clock.now())


# A reader that is this far behind does better to connect and read again.
_MOST_WAITING = 100


class Stream:
    __slots__ = ("_filled", "_waiting", "address", "ended", "subscription")

    def __init__(self, subscription: Subscription, address: str) -> None:
        self.subscription, self.address = subscription, address
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting: list[str] = []
        self._filled: asyncio.Future[None] | None = None

    def put(self, text: str) -> None:
        if len(self._waiting) == _MOST_WAITING:
            self.end()
        elif text not in self._waiting[-1:]:
            self._waiting.append(text)
        if self._filled and not self._filled.done():
            self._filled.set_result(None)

    async def take(self) -> bytes:
        """All that is waiting, as soon as there is any."""
        if not self._waiting:
            # Lighter than an asyncio.Event, whose queue alone takes 600 bytes.
            self._filled = asyncio.get_running_loop().create_future()
            await self._filled
        texts, self._waiting = self._waiting, []
        return "".join(texts).encode()

    def end(self) -> None:
        if not self.ended.done():
            self.ended.set_result(None)
