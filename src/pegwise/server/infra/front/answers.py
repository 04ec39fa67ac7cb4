"""An answer is made whole on a thread, then sent from the event loop at its reader's pace."""

import asyncio
from collections.abc import Generator, Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from pegwise.server.infra.front.requests import Send
from pegwise.server.infra.http.long_work import collecting_long_work
from pegwise.server.infra.http.middleware import with_safety_headers
from pegwise.server.infra.http.problems import ProblemError

READER_SECONDS = 60.0
_MOST_BYTES_IN_MEMORY = 256 * 1024
_PIECE_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    headers: list[tuple[str, str]]
    body: bytes | IO[bytes]

    async def send_head(self, send: Send) -> None:
        # Django starts a cookie with a space, which HTTP forbids.
        headers = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in self.headers]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})

    async def send(self, send: Send) -> None:
        await self.send_head(send)
        if isinstance(self.body, bytes):
            await send({"type": "http.response.body", "body": self.body})
            return
        with self.body, suppress(TimeoutError):
            while piece := self.body.read(_PIECE_BYTES):
                async with asyncio.timeout(READER_SECONDS):
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body"})


def refusal(problem: ProblemError) -> Answer:
    response = with_safety_headers(problem.response())
    return Answer(problem.status, list(response.items()), response.content)


def answering(application: WSGIApplication, environ: WSGIEnvironment) -> Generator[None, None, Answer]:
    """Answer a request in steps: its route, its long work, then each piece of a streamed body.

    Other requests use the database connection between two steps, so no step may leave a transaction or a
    cursor open.
    """
    status, headers = 0, []

    def start_response(line: str, given: list[tuple[str, str]], *_: Any) -> Any:
        nonlocal status, headers
        status, headers = int(line[:3]), given

    with collecting_long_work() as long_work:
        pieces = application(environ, start_response)
    for steps in long_work:
        yield from steps
    if isinstance(pieces, list):
        return Answer(status, headers, b"".join(pieces))
    try:
        file, length = yield from _spooled(pieces)
    finally:
        if hasattr(pieces, "close"):
            pieces.close()
    if not any(name.lower() == "content-length" for name, _ in headers):
        # With it, a reader can tell a download that was cut short.
        headers = [*headers, ("Content-Length", str(length))]
    return Answer(status, headers, file)


def _spooled(pieces: Iterable[bytes]) -> Generator[None, None, tuple[IO[bytes], int]]:
    """In the data folder, which is private, and on a disk where /tmp may be in memory."""
    folder = str(settings.CONFIG.data)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY, dir=folder))
        for piece in pieces:
            file.write(piece)
            yield
        length = file.tell()
        file.seek(0)
        on_failure.pop_all()
    return file, length
