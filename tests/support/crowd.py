"""Players who keep playing through any failure, and remember all that the server acknowledged."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import httpx

from pegwise.rules import Board, score
from tests.support.player import body_of, problem_of


class Stubborn:
    """Plays Solo games or computer duels, and sends each request again until it is answered."""

    def __init__(self, player, duels, stopping):
        self.player, self._duels, self._stopping = player, duels, stopping
        self.acknowledged, self.counts = {}, Counter()

    def play(self):
        while not self._stopping.is_set():
            game = self._insist(self._next_game)
            codes = list(Board(4, 6, game["rules"]["repeats"]).secrets())
            while game["status"] == "playing" and not self._stopping.is_set():
                for row in game["rows"]:
                    codes = [
                        code for code in codes if score(code, row["code"]) == (row["exact"], row["misplaced"])
                    ]
                path, guess = (
                    f"/games/{game['id']}/guesses",
                    {"number": len(game["rows"]) + 1, "code": codes[0]},
                )
                game = self._insist(
                    lambda path=path, guess=guess: self._answer(self.player.post(path, **guess))
                )
                self.counts["guesses"] += 1

    def check(self):
        """Every acknowledged row is there, and the totals count each finished game once."""
        games = {id: self.player.read(f"/games/{id}") for id in self.acknowledged}
        for game in games.values():
            self._remember(game)
        paid = [game["points"] for game in games.values() if game["points"] is not None]
        assert all(game["points"] is not None for game in games.values() if game["status"] != "playing")
        assert self.player.stats("played", "points") == (len(paid), sum(paid))
        assert self.player.read("/leaderboards/points")["me"]["points"] == sum(paid)
        return len(paid)

    def _next_game(self):
        if not self._duels:
            return self._answer(self.player.post("/games", mode="solo"))
        if still_open := self._answer(self.player.get("/games", status="playing"))["items"]:
            return still_open[0]
        return self._answer(self.player.post("/duels", opponent="easy", secret="1234"))["game"]

    def _answer(self, response):
        if response.status_code == 503:
            assert problem_of(response) == (503, "unavailable")
            assert response.headers["Retry-After"]
            self.counts["503"] += 1
            raise ConnectionError
        return body_of(response)

    def _insist(self, ask):
        for _ in range(2400):
            try:
                return self._remember(ask())
            except (httpx.TransportError, ConnectionError) as error:
                self.counts["cut off"] += isinstance(error, httpx.ReadError | httpx.RemoteProtocolError)
                time.sleep(0.05)
        raise TimeoutError("the server never came back")

    def _remember(self, game):
        before = self.acknowledged.get(game["id"], game)
        assert game["rows"][: len(before["rows"])] == before["rows"], "an acknowledged guess was lost"
        assert before["points"] in (None, game["points"])
        self.acknowledged[game["id"]] = game
        return game


class Crowd:
    """They play inside a `with` block; at its end, each checks what the server holds."""

    def __init__(self, server, size):
        self._stopping, self._pool = threading.Event(), ThreadPoolExecutor(size)
        self.members = [
            Stubborn(server.guest().named(f"Player {number}"), duels, self._stopping)
            for number, duels in zip(range(size), cycle([False, False, True]))
        ]

    def count(self, name):
        return sum(member.counts[name] for member in self.members)

    def wait_for(self, more, name="guesses"):
        wanted, deadline = self.count(name) + more, time.monotonic() + 90
        while self.count(name) < wanted:
            for playing in self._playing:
                if playing.done():
                    playing.result()
            assert time.monotonic() < deadline, f"no more {name} came"
            time.sleep(0.01)

    def __enter__(self):
        self._playing = [self._pool.submit(member.play) for member in self.members]
        return self

    def __exit__(self, kind, *failure):
        self._stopping.set()
        self._pool.shutdown(wait=kind is None)
        if kind is None:
            for playing in self._playing:
                playing.result()
            self.games_paid = sum(member.check() for member in self.members)
