"""The ASGI application. Django's own would give each open event stream a thread and a connection."""

import asyncio
import time
from collections.abc import Collection
from functools import partial
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.db import close_old_connections

from pegwise.server.infra.front.answers import Answer, answering, refusal
from pegwise.server.infra.front.lanes import Lane, Lanes
from pegwise.server.infra.front.requests import Receive, Scope, Send, check_head, environ_of, receive_body
from pegwise.server.infra.http.failures import problem_from
from pegwise.server.infra.http.logs import REFUSED, ROUTE
from pegwise.server.infra.http.middleware import client_address
from pegwise.server.infra.limits.clients import counted_address
from pegwise.server.infra.live.hub import Hub
from pegwise.server.infra.live.streams import SUBSCRIPTION, Stream, StreamCheck, Subscription
from pegwise.server.infra.monitoring.observer import Observer


class Front:
    def __init__(
        self, application: WSGIApplication, lanes: Lanes, still_valid: StreamCheck, most_streams: int
    ) -> None:
        self._observer, self._lanes = Observer(), lanes
        self._application = self._observer.with_metrics_page(application)
        self.hub = Hub(partial(check_streams_on, lanes.quick, still_valid), most_streams)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer, stream = await self._observed(scope, receive)
        # The thread is free by now, so an answer may take as long as it likes here.
        if stream is None:
            await answer.send(send)
        else:
            with self._observer.counting_stream():
                await hold(answer, stream, receive, send)

    async def _observed(self, scope: Scope, receive: Receive) -> tuple[Answer, Stream | None]:
        started, environ, stream = time.perf_counter(), environ_of(scope), None
        try:
            address = counted_address(client_address(environ))
            answer = await self._answer(environ, address, receive)
            if answer.status == 200 and SUBSCRIPTION in environ:
                stream = await self.hub.open(environ[SUBSCRIPTION], address)
        except Exception as error:
            route = environ.setdefault(ROUTE, REFUSED)
            answer = refusal(problem_from(error, route))
        self._observer.tell(environ, answer.status, time.perf_counter() - started)
        return answer, stream

    async def _answer(self, environ: WSGIEnvironment, address: str, receive: Receive) -> Answer:
        # Before any refusal, since granian drops a connection whose body is left unread.
        await receive_body(environ, receive)
        check_head(environ)
        lane = self._lanes.of(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        return await lane.run_in_turns(answering(self._application, environ), address)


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


async def check_streams_on(
    lane: Lane, still_valid: StreamCheck, subscriptions: list[Subscription]
) -> Collection[Subscription]:
    def job() -> Collection[Subscription]:
        # As Django does before each request.
        close_old_connections()
        return still_valid(subscriptions)

    return await lane.run(job, address="the server itself")
