"""A pause, an outage, and a device that dies in mid-round."""

from datetime import datetime

import pytest

from pegwise.server.races import uptime
from pegwise.server.rooms.playing import make_up_for_outages
from tests.support.player import body_of, problem_of
from tests.support.rooms import MISS, SECRET, open_room
from tests.support.sweeping import sweep


@pytest.fixture
def under_way(new_guest, clock):
    """A minute into four: the host, someone who has sent a row, and someone who has cracked the code."""
    host = open_room(new_guest())
    ada, bo = (host.admit(new_guest(), name) for name in ("Ada", "Bo"))
    host.start()
    clock.advance(seconds=63)
    ada.play(MISS)
    bo.crack()
    return host, ada, bo


def seconds_left(member):
    ends_at, now = map(datetime.fromisoformat, member.sees("ends_at", "now"))
    return (ends_at - now).total_seconds()


def test_a_paused_round_goes_on_with_the_time_that_was_left(under_way, clock):
    host, ada, bo = under_way
    path = f"{host.path}/rounds/1/pause"
    for _ in range(2):
        assert body_of(host.player.request("PUT", path))["paused_at"]
        clock.advance(minutes=20)
    sweep()
    assert problem_of(ada.send(SECRET)) == (409, "round_paused")
    assert bo.game["secret"] is None
    for _ in range(2):
        assert body_of(host.player.delete(path))["paused_at"] is None
    assert seconds_left(ada) == 180
    clock.advance(seconds=10)
    ada.crack()
    assert host.lists("name", "seconds") == [("Ada", 70), ("Bo", 60)]


def test_a_round_that_stays_paused_ends_after_a_day(under_way, clock):
    host, ada, _ = under_way
    body_of(host.player.request("PUT", f"{host.path}/rounds/1/pause"))
    clock.advance(days=1)
    assert ada.sees("status", "paused_at") == ("between", None)


@pytest.mark.parametrize("first", ["heartbeat", "guess", "read", "sweep"])
def test_the_clock_stops_while_no_server_runs(under_way, clock, monkeypatch, first):
    host, ada, bo = under_way
    games = ada.game, bo.game
    uptime.beat()
    clock.advance(days=2)
    monkeypatch.setattr(uptime, "_pulse", None)
    assert bo.player.read(f"/games/{games[1]['id']}")["secret"] is None
    if first == "guess":
        body_of(ada.send(MISS, games[0]))
    elif first != "read":
        (sweep if first == "sweep" else make_up_for_outages)()
    assert seconds_left(host) == 180
    assert uptime.beat()
    make_up_for_outages()
    clock.advance(seconds=180)
    assert host.lists("name", "seconds") == [("Ada", None), ("Bo", 60)]
    assert host.sees("status") == ("between",)


def test_a_seat_is_handed_to_another_device_with_its_game(under_way, new_guest):
    host, ada, bo = under_way
    again = host.admit(new_guest(), "Ada 2")
    path = f"{host.path}/players/{ada.id}"
    assert problem_of(host.player.post(f"{path}/handover", to=ada.id)) == (409, "no_handover")
    body_of(host.player.post(f"{path}/handover", to=again.id))
    assert problem_of(ada.player.get(ada.path)) == (404, "not_in_room")
    assert host.player.read(f"{path}/games")["items"] == []
    assert len(again.crack()["rows"]) == 2
    assert host.lists("name", "points") == [("Ada", 180), ("Bo", 190)]
    [opened] = host.player.read(f"{path}/games")["items"]
    assert [row["code"] for row in opened["game"]["rows"]] == [MISS, SECRET]
    assert problem_of(bo.player.get(f"{path}/games")) == (404, "not_the_host")
