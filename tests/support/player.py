"""A player who uses the HTTP API, of a live server or of Django's test client."""

import json
from urllib.parse import urlencode

from pegwise.rules import Rules, score

PASSWORD = "seven green lanterns"


def body_of(response, *statuses):
    assert response.status_code in (statuses or (200, 201)), response.content
    return response.json()


def problem_of(response):
    """The status and code of a well-formed problem."""
    assert response.headers["Content-Type"] == "application/problem+json", response.content
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]


class Player:
    """`get`, `post`, `patch` and `delete` give the response; the other methods expect success."""

    def __init__(self, send, token=None):
        self._send, self.token = send, token

    def request(self, method, path, body=None, headers=None):
        """`path` follows /api/v1. Bytes are sent as they are, and any other body as JSON."""
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers = {"Content-Type": "application/json"} | bearer | (headers or {})
        return self._send(method, f"/api/v1{path}", content, headers)

    def get(self, path, **query):
        return self.request("GET", f"{path}?{urlencode(query)}" if query else path)

    def post(self, path, /, **body):
        return self.request("POST", path, body or None)

    def patch(self, path, /, **body):
        return self.request("PATCH", path, body)

    def delete(self, path, /, **body):
        return self.request("DELETE", path, body or None)

    def read(self, path, **query):
        return body_of(self.get(path, **query))

    def become_guest(self):
        self.token = body_of(self.post("/guests"), 201)["token"]
        return self

    def named(self, nickname, **profile):
        body_of(self.patch("/me", nickname=nickname, **profile))
        return self

    def sign_up(self, nickname, password=PASSWORD):
        """Gives the recovery code."""
        return body_of(self.post("/accounts", nickname=nickname, password=password), 201)["recovery_code"]

    def sign_in(self, nickname, password=PASSWORD, **options):
        self.token = body_of(self.post("/sessions", nickname=nickname, password=password, **options))["token"]
        return self

    def stats(self, *names):
        stats = self.read("/me/stats")
        return tuple(stats[name] for name in names)

    def start(self, mode="solo", **body):
        return body_of(self.post("/games", mode=mode, **body))

    def guess(self, game, code):
        return body_of(self.post(f"/games/{game['id']}/guesses", number=len(game["rows"]) + 1, code=code))

    def resign(self, game):
        return body_of(self.post(f"/games/{game['id']}/resignation"))

    def solve(self, game):
        """Play to the end from the clues alone, always with the lowest code that fits them."""
        candidates = Rules(**game["rules"]).board.secrets()
        while game["status"] == "playing":
            clues = [(row["code"], (row["exact"], row["misplaced"])) for row in game["rows"]]
            fitting = (code for code in candidates if all(score(code, old) == clue for old, clue in clues))
            game = self.guess(game, next(fitting))
        return game
