"""Opens and ends a worker's event streams. It listens to the database only while there are any."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.db import Error as DatabaseError

from pegwise.server.infra.http.logs import first_line
from pegwise.server.infra.http.problems import ProblemError, busy
from pegwise.server.infra.limits.clients import is_over_share
from pegwise.server.infra.live.audience import PARTS, Audience
from pegwise.server.infra.live.events import listen_for_events
from pegwise.server.infra.live.streams import Stream, Subscription, ping

logger = logging.getLogger(__name__)

PING_SECONDS = 8.0
# A browser holds one stream, so this is several times what a school of 300 needs.
STREAMS_PER_ADDRESS = 2000


class Hub:
    def __init__(
        self,
        still_valid: Callable[[list[Subscription]], Awaitable[Collection[Subscription]]],
        most_streams: int,
    ) -> None:
        self._still_valid, self._most_streams = still_valid, most_streams
        self._address_share = min(STREAMS_PER_ADDRESS, most_streams // 2)
        self._audience = Audience()
        self._thread = ThreadPoolExecutor(1, "listener")
        # Done once the listening has begun or failed, and None while there is none.
        self._listening: asyncio.Future[None] | None = None
        self._stop = threading.Event()
        self._tasks: set[asyncio.Future[None]] = set()
        self._closed = False

    async def open(self, subscription: Subscription, address: str) -> Stream:
        """The stream gets every event that is committed from now on. If it might miss one, it is ended."""
        if not (self._listening or self._closed):
            self._listening, self._stop = asyncio.get_running_loop().create_future(), threading.Event()
            self._spawn(self._listen(self._listening, self._stop))
        listening = self._listening
        if listening:
            await asyncio.shield(listening)
        if not listening or listening is not self._listening:
            raise busy("unavailable", "live events are unavailable; try again shortly")
        if is_over_share(self._audience.by_address[address], self._address_share, address):
            detail = "this address holds all the streams that it may: poll instead"
            raise busy("rate_limited", detail, status=429, seconds=30)
        if len(self._audience) >= self._most_streams:
            raise busy(
                "unavailable", "the server holds all the streams that it can: poll instead", seconds=30
            )
        stream = Stream(subscription, address)
        self._audience.add(stream)
        return stream

    def close(self) -> None:
        self._closed = True
        self._stop_listening()

    def _stop_listening(self) -> None:
        self._stop.set()
        self._listening = None
        self._audience.end_all()

    async def _listen(self, listening: asyncio.Future[None], stop: threading.Event) -> None:
        loop = asyncio.get_running_loop()

        def begin() -> None:
            listening.set_result(None)
            self._spawn(self._pulse(stop))

        def relay() -> None:
            for events in listen_for_events(stop):
                if events:
                    loop.call_soon_threadsafe(self._audience.deliver, events)
                else:
                    loop.call_soon_threadsafe(begin)

        try:
            await loop.run_in_executor(self._thread, relay)
        except DatabaseError as error:
            logger.error("Live events could not be read from the database: %s", first_line(error))
        except Exception:
            logger.exception("Live events failed")
        # Events may be missed from here on. A page whose stream ends connects and reads again.
        if not stop.is_set():
            self._stop_listening()
        if not listening.done():
            listening.set_result(None)

    async def _pulse(self, stop: threading.Event) -> None:
        idle = 0
        while idle < PARTS:
            await asyncio.sleep(PING_SECONDS / PARTS)
            if stop.is_set():
                return
            idle = 0 if self._audience else idle + 1
            if streams := self._audience.next_part():
                text = ping()
                for stream in streams:
                    stream.put(text)
                self._spawn(self._end_lapsed(streams))
        self._stop_listening()

    async def _end_lapsed(self, streams: Collection[Stream]) -> None:
        """End the streams whose token has ended. Checking regularly covers every way in which that can
        happen.
        """
        # A server that is too busy to ask does so at the next ping.
        with suppress(DatabaseError, ProblemError):
            valid = await self._still_valid([stream.subscription for stream in streams])
            for stream in streams:
                if stream.subscription not in valid:
                    stream.end()

    def _spawn(self, work: Awaitable[None]) -> None:
        """The loop keeps only a weak reference to a task."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)
