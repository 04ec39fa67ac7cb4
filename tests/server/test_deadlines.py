"""No route settles deadlines, and yet none sees a game that is overdue."""

import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from pegwise.server.games.deadlines import settle_games
from pegwise.server.games.models import StoredGame
from tests.server.test_access import requests_of
from tests.support.database_work import database_work
from tests.support.duels import meet
from tests.support.player import problem_of
from tests.support.rooms import MISS, open_room


def overdue(clock):
    """Others' games in a room wait for a look at that room, or for the sweep."""
    return StoredGame.objects.filter(deadline__lte=clock.now()).exclude(mode="room").count()


@pytest.mark.slow
@pytest.mark.any_database
def test_every_route_sees_overdue_games_as_ended(world, new_guest, clock, monkeypatch):
    monkeypatch.setattr("pegwise.rules.Board.random_secret", lambda _: "6543")
    owner = world.owner
    owner.miss(owner.start("daily-challenge"))
    owner.start("daily-code")
    meet(owner, new_guest())[0].crack(5)
    meet(owner, new_guest())[0].give_up()
    hosts = [open_room(new_guest()) for _ in range(2)]
    for host in hosts:
        host.admit(new_guest(), "Slow")
    unfinished, early = (host.admit(owner, "Ada") for host in hosts)
    for host in hosts:
        host.start()
    clock.advance(seconds=3)
    unfinished.play(MISS)
    early.crack()
    clock.advance(days=8)
    assert overdue(clock) == 4

    def answer(method, path, content, settled_before):
        with transaction.atomic():
            if settled_before:
                settle_games()
            response = owner.request(method, path, content)
            # An alert that the settling raises gets a random id.
            content = re.sub(rb'"id": ?"[^"]+"(?=, ?"kind")', b"", response.content)
            seen = response.status_code, content if method == "GET" else None, overdue(clock)
            transaction.set_rollback(True)
        return seen

    for label, method, path, content, (_, as_nobody, *_) in requests_of(world):
        if as_nobody == "401" and not path.endswith("/guesses"):
            assert answer(method, path, content, False) == answer(method, path, content, True), label


def test_a_guess_settles_its_own_game_alone(guest, clock):
    late, _ = (guest.miss(guest.start(mode)) for mode in ("daily-code", "daily-challenge"))
    clock.advance(days=2)
    refusal = guest.post(f"/games/{late['id']}/guesses", number=2, code="1122")
    assert (problem_of(refusal), refusal.json()["rule"]) == ((409, "game_over"), "out_of_time")
    assert overdue(clock) == 1


def test_looking_for_deadlines_costs_no_statement(guest):
    game = guest.start("daily-code")
    with CaptureQueriesContext(connection) as queries:
        guest.read(f"/games/{game['id']}")
    assert len(queries) == 2


@pytest.mark.skipif("config.getoption('database') != 'sqlite'", reason="It counts SQLite's steps")
def test_the_close_of_a_day_slows_nobody_who_did_not_play_it(new_guest, clock):
    for _ in range(100):
        new_guest().start("daily-code")
    bystander = new_guest()
    clock.advance(days=2)
    assert database_work(lambda: bystander.read("/groups")) <= 3
    assert overdue(clock) == 100


def test_deadlines_are_settled_outside_the_transaction_of_a_receipt(guest, clock, monkeypatch):
    def fail(*_):
        raise KeyError

    guest.miss(guest.start("daily-code"))
    clock.advance(days=2)
    monkeypatch.setattr("pegwise.server.games.services.start", fail)
    answer = guest.request("POST", "/games", {"mode": "solo"}, {"Idempotency-Key": "once"})
    assert (answer.status_code, overdue(clock)) == (500, 0)
