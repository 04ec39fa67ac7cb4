"""Clients that do what an open page does, on one event loop and with no HTTP library, to stay light."""

import asyncio
import json
import re
import time
from uuid import uuid4


def request(method, path, token, body=None):
    head = f"{method} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Requested-With: pegwise\r\n"
    content = json.dumps(body) if body else ""
    if token:
        head += f"Cookie: pegwise={token}\r\n"
    if method != "GET":
        head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        head += "" if path.endswith("/guesses") else f"Idempotency-Key: {uuid4()}\r\n"
    return f"{head}\r\n{content}".encode()


class Page:
    """Like a browser, it keeps its connections, and opens another when they are all busy."""

    def __init__(self, port, token=None):
        self.port, self.token, self._idle = port, token, []

    async def call(self, method, path, **body):
        """The answer's body. Any failure ends the benchmark."""
        reader, writer = await self._connection()
        writer.write(request(method, path, self.token, body))
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{method} {path} was answered {answer.decode()}")
        if cookie := re.search(rb"set-cookie: pegwise=([^;]+)", head):
            self.token = cookie[1].decode()
        self._idle.append((reader, writer, time.monotonic()))
        return answer

    async def events(self):
        """The name and the fields of each, pings included."""
        reader, writer = await self._connection()
        try:
            writer.write(request("GET", "/events", self.token))
            if not (head := await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200"):
                raise RuntimeError(f"a stream was answered {head.decode()}")
            while size := int(await reader.readline(), 16):
                for text in (await reader.readexactly(size + 2)).decode().strip().split("\n\n"):
                    name, data = (line.partition(": ")[2] for line in text.split("\n"))
                    yield name, json.loads(data)
            raise RuntimeError("the server ended a stream")
        finally:
            writer.close()

    def close(self):
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self):
        # The server closes one that is idle for 30 s.
        if self._idle and time.monotonic() - self._idle[-1][2] < 25:
            return self._idle.pop()[:2]
        self.close()
        return await asyncio.open_connection("127.0.0.1", self.port)
