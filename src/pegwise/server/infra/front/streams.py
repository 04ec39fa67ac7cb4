"""An event stream stays open on the event loop, with no thread and no database connection."""

import asyncio
from collections.abc import Collection

from django.db import close_old_connections

from pegwise.server.infra.front.answers import Answer
from pegwise.server.infra.front.asgi import Receive, Send
from pegwise.server.infra.front.lanes import Lane
from pegwise.server.infra.live.stream import Stream
from pegwise.server.infra.live.subscriptions import Subscription, Vetting


async def hold(start: Answer, stream: Stream, receive: Receive, send: Send) -> None:
    """Until the stream ends or its reader leaves."""

    async def write() -> None:
        while True:
            await send({"type": "http.response.body", "body": await stream.take(), "more_body": True})

    async def watch() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    try:
        await start.send_head(send)
        await send({"type": "http.response.body", "body": start.body, "more_body": True})
        writer, watcher = asyncio.create_task(write()), asyncio.create_task(watch())
        await asyncio.wait((writer, watcher, stream.ended), return_when=asyncio.FIRST_COMPLETED)
        writer.cancel()
        # This also ends the watcher.
        await send({"type": "http.response.body"})
    finally:
        stream.end()


async def vet_on(lane: Lane, vet: Vetting, subscriptions: list[Subscription]) -> Collection[Subscription]:
    def job() -> Collection[Subscription]:
        # As Django does before each request.
        close_old_connections()
        return vet(subscriptions)

    return await lane.run(job, address="the server itself")
