"""For tests that call the API in their own process, and so can look in its database."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from django.apps import apps
from django.db import connection
from django.http import HttpResponse
from django.test import Client

from pegwise.rules import Board
from tests.support.player import Player


def send(method, path, content, headers):
    response = Client().generic(method, path, content, "application/json", headers=headers)
    if not response.streaming:
        return response
    whole = HttpResponse(response.getvalue(), status=response.status_code, headers=response.headers)
    whole.request, whole.resolver_match = response.request, response.resolver_match
    whole.json = lambda: json.loads(whole.content)
    return whole


class LocalPlayer(Player):
    def __init__(self, token=None):
        super().__init__(send, token)

    def miss(self, game, times=1):
        secret = secret_of(game)
        board = Board(game["rules"]["pegs"], game["rules"]["colours"])
        wrong = next(code for code in board.codes() if code != secret)
        for _ in range(times):
            game = self.guess(game, wrong)
        return game

    def win(self, mode="solo", tries=1, **body):
        game = self.miss(self.start(mode, **body), tries - 1)
        return self.guess(game, secret_of(game))

    def lose(self, mode="solo"):
        return self.resign(self.start(mode))


def secret_of(game):
    # A conftest imports this module before Django has loaded its models.
    return apps.get_model("games.StoredGame").objects.get(pk=game["id"]).secret


class Clock:
    """Stands still until it is moved."""

    def __init__(self):
        self.set("2027-03-22T11:00:00Z")

    def now(self):
        return self._now

    def set(self, text):
        self._now = datetime.fromisoformat(text).astimezone(UTC)

    def advance(self, **span):
        self._now += timedelta(**span)


def at_once(*calls):
    """Each call's result, all released together in threads. The test needs `transactional_db`."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            barrier.wait(20)
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
