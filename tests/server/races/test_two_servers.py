"""Races on two real servers that share one database."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.live_server import LiveServer
from tests.support.races import Racer, ask


@pytest.mark.slow
def test_three_who_ask_at_one_instant_make_one_race_which_an_outage_leaves_unrated(tmp_path, new_server):
    one = new_server()
    other = LiveServer(tmp_path, PEGWISE_DATABASE_URL=one.environment.get("PEGWISE_DATABASE_URL", ""))
    other.data = one.data
    with one:
        with other, ThreadPoolExecutor(3) as threads:
            for _ in range(5):
                players = [server.guest() for server in (one, other, one)]
                list(threads.map(ask, players))
                codes = [ask(player) for player in players]
                assert (codes.count(None), len(set(codes))) == (1, 2)
                players[codes.index(None)].delete("/races/queue")
        racers = [
            Racer(one.player(each.token), code) for each, code in zip(players, codes, strict=True) if code
        ]
        one.advance_clock(seconds=3)
        games = [racer.play("1122") for racer in racers]
        one.kill()
        one.advance_clock(seconds=15)
        one.start()
        assert [racer.game["rows"] for racer in racers] == [game["rows"] for game in games]
        for racer in racers:
            if racer.game["status"] == "playing":
                racer.give_up()
        # Once in 1,296 the first row is the secret, and the race has ended before the outage.
        assert racers[0].race["unrated"] == (None if games[0]["status"] == "won" else "outage")
