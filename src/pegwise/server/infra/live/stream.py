"""What one open page has yet to be sent."""

import asyncio

from pegwise.server.infra.live.subscriptions import Subscription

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
