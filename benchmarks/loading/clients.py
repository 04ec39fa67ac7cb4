"""Clients light enough to leave the cores to the server: bare sockets, each with one request under way."""

import json
import selectors
import socket
import time
from collections import defaultdict
from functools import cache

from pegwise.rules import MODES, score


def empty_route():
    """A client yields the kind of each request and its bytes, and is sent the answer's body."""
    while True:
        yield "empty", b"GET /api/v1/empty HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"


def solo_games(token):
    """Whole games, played from the clues alone."""

    def post(path, body):
        head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json"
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


class _Connection:
    def __init__(self, port, client):
        self.socket, self._client = socket.create_connection(("127.0.0.1", port)), client
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.send(None)

    def send(self, last_answer):
        self.kind, request = self._client.send(last_answer)
        self._received, self.sent_at = b"", time.perf_counter()
        self.socket.sendall(request)

    def receive(self):
        """The answer's body, once it is whole. Any failure ends the benchmark."""
        if not (data := self.socket.recv(65536)):
            raise ConnectionError("the server hung up")
        self._received += data
        head, blank, body = self._received.partition(b"\r\n\r\n")
        if not blank or len(body) < int(head.partition(b"content-length: ")[2].partition(b"\r")[0]):
            return None
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"the server answered {self._received.decode()}")
        return body


def drive(port, clients, seconds):
    """The time that each answer took, by kind of request, and the time that they all took."""
    times, started = defaultdict(list), time.perf_counter()
    with selectors.DefaultSelector() as selector:
        for client in clients:
            connection = _Connection(port, client)
            selector.register(connection.socket, selectors.EVENT_READ, connection)
        while selector.get_map():
            if not (ready := selector.select(30)):
                raise TimeoutError("the server stopped answering")
            for key, _ in ready:
                connection = key.data
                if (body := connection.receive()) is None:
                    continue
                now = time.perf_counter()
                times[connection.kind].append(now - connection.sent_at)
                if now < started + seconds:
                    connection.send(body)
                else:
                    selector.unregister(connection.socket).fileobj.close()
    return times, time.perf_counter() - started
