"""Clients light enough to leave the cores to the server: bare sockets, each with one request under way."""

import json
import random
import selectors
import socket
import time
from collections import deque
from contextlib import contextmanager
from functools import cache
from uuid import uuid4

from pegwise.rules import MODES, score

_PATIENCE_SECONDS = 30


def solo_games(token, *, keys):
    """Whole games, played from the clues. Yields each request's kind and bytes, and is sent its answer."""

    def post(path, body):
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json"
        if keys:
            head += f"\r\nIdempotency-Key: {uuid4()}"
        return f"POST /api/v1{path} HTTP/1.1\r\n{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()

    while True:
        game = json.loads((yield "start", post("/games", '{"mode":"solo"}')))
        while game["status"] == "playing":
            rows = tuple((row["code"], row["exact"], row["misplaced"]) for row in game["rows"])
            body = f'{{"number":{len(rows) + 1},"code":"{fitting(rows)[0]}"}}'
            game = json.loads((yield "guess", post(f"/games/{game['id']}/guesses", body)))


@cache
def fitting(rows):
    """The secrets of a Solo game that these rows leave."""
    if not rows:
        return list(MODES["solo"].rules.board.secrets())
    guess, *clue = rows[-1]
    return [code for code in fitting(rows[:-1]) if list(score(code, guess)) == clue]


def without_pause(port, clients, seconds):
    """Each client guesses again as soon as it is answered. Gives the time that each guess took."""
    times, end = [], time.perf_counter() + seconds
    with _connected(port, clients) as (selector, connections):
        for connection in connections:
            connection.guess(time.perf_counter())
        playing = len(connections)
        while playing:
            for connection in _answered(selector, _PATIENCE_SECONDS):
                now = time.perf_counter()
                times.append(now - connection.due)
                if now < end:
                    connection.guess(now)
                else:
                    playing -= 1
    return times


def at_random(port, clients, rate, seconds):
    """Guesses fall due at this mean rate, whatever the server does. Gives the time until each is answered."""
    times, draw, due = [], random.Random(rate), deque([time.perf_counter()])
    while due[-1] < due[0] + seconds:
        due.append(due[-1] + draw.expovariate(rate))
    with _connected(port, clients) as (selector, connections):
        idle, count = deque(connections), len(due)
        while len(times) < count:
            while due and idle and due[0] <= time.perf_counter():
                idle.popleft().guess(due.popleft())
            wait = due[0] - time.perf_counter() if due and idle else _PATIENCE_SECONDS
            for connection in _answered(selector, wait):
                times.append(time.perf_counter() - connection.due)
                idle.append(connection)
    return times


class _Connection:
    def __init__(self, port, client):
        self.socket, self._client, self._answer = socket.create_connection(("127.0.0.1", port)), client, None
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def guess(self, due):
        """If it has no game, it starts one first, and that time is added to the guess's."""
        self.due = due
        self._send()

    def receive(self):
        """Whether the guess is now answered. Any failure ends the benchmark."""
        if not (data := self.socket.recv(65536)):
            raise ConnectionError("the server hung up")
        self._received += data
        head, blank, body = self._received.partition(b"\r\n\r\n")
        if not blank or len(body) < int(head.partition(b"content-length: ")[2].partition(b"\r")[0]):
            return False
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"the server answered {self._received.decode()}")
        self._answer = body
        if self._kind == "guess":
            return True
        self._send()
        return False

    def _send(self):
        self._kind, request = self._client.send(self._answer)
        self._received = b""
        self.socket.sendall(request)


@contextmanager
def _connected(port, clients):
    connections = [_Connection(port, client) for client in clients]
    try:
        with selectors.DefaultSelector() as selector:
            for connection in connections:
                selector.register(connection.socket, selectors.EVENT_READ, connection)
            yield selector, connections
    finally:
        for connection in connections:
            connection.socket.close()


def _answered(selector, seconds):
    if not (ready := selector.select(seconds)) and seconds >= _PATIENCE_SECONDS:
        raise TimeoutError("the server stopped answering")
    return [key.data for key, _ in ready if key.data.receive()]
