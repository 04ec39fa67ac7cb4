"""Event streams, against a real server whose pings come quickly."""

import gzip
import os
import re
import signal
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.hosting.tuning import eventually, tuned
from tests.support.database import sql_of
from tests.support.events import EventStream, open_streams
from tests.support.player import body_of, problem_of
from tests.support.rooms import MISS, open_room

TOKEN = "sixteen-letters-or-more"
QUICK = {"infra.live.hub.PING_SECONDS": 0.3}


def tell(player, text, query=""):
    body_of(player.post(f"/test/events/{text}?{query}"))


def said(text):
    return "test", {"text": text}


def answers(server):
    with suppress(httpx.TransportError):
        return server.http.get(f"{server.url}/healthz").is_success
    return False


@pytest.fixture
def listen():
    with ExitStack() as stack:
        yield lambda server, player, **headers: stack.enter_context(
            EventStream(server.http, server.url, player, **headers)
        )


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_stream_gets_what_is_committed_for_its_player_or_ends(ready_on, database, listen, tmp_path):
    with ready_on(database, **tuned(QUICK)) as server:
        ada, bea = server.guest(), server.guest()
        assert problem_of(server.player().get("/events")) == (401, "not_signed_in")
        hers, page = listen(server, ada), listen(server, None, Cookie=f"pegwise={ada.token}")
        other = listen(server, bea)
        assert hers.first[0] == hers.next(pings=True)[0] == "ping"

        tell(ada, "never", "undone=true")
        tell(ada, "first")
        tell(ada, "crowded", "crowd=1000")
        tell(bea, "elsewhere")
        assert [hers.next(), hers.next()] == [page.next(), page.next()] == [said("first"), said("crowded")]
        assert other.next() == said("elsewhere")

        with sql_of(server) as sql:
            if database == "postgres":
                sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query ^@ 'LISTEN'")
            else:
                # As if the one before had been cleared unread.
                sql("INSERT INTO live_event SELECT max(id) + 2, 0, '' FROM live_event")
        assert [hers.next(), page.next(), other.next()] == [None] * 3
        again = listen(server, ada)
        tell(ada, "back")
        assert again.next() == said("back")

        leaving = listen(server, bea)
        bea.delete("/sessions/current")
        assert leaving.next() is None

        if database == "sqlite":
            assert server.run("backup", tmp_path / "backup").returncode == 0
            assert b"crowded" not in gzip.decompress((tmp_path / "backup").read_bytes())
        assert server.stop() == 0
        # One that was cut, by a worker killed for being slow to stop, would raise.
        assert again.next() is None
    assert len(re.findall("GET /api/v1/events 200", server.log)) == 5
    (failure,) = re.findall("ERROR.*", server.log)
    assert "Live events could not be read" in failure


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the worker in /proc")
def test_streams_are_limited_counted_and_end_with_their_token(ready_on, listen):
    limits = {"infra.live.audience.STREAMS_PER_PLAYER": 2, "worker.MOST_STREAMS": 6}
    with ready_on("sqlite", PEGWISE_METRICS_TOKEN=TOKEN, **tuned(QUICK | limits)) as server:
        ada, merged, deleted, suspended = (server.guest() for _ in range(4))
        merged.solve(merged.start())
        ada.sign_up("Adalovelace")
        phone = server.player().sign_in("Adalovelace")
        oldest, signed_out, kept = listen(server, ada), listen(server, phone), listen(server, ada)
        assert oldest.next() is None
        doomed = [signed_out, *(listen(server, player) for player in (merged, deleted, suspended))]
        with listen(server, latecomer := server.guest()):
            refused = latecomer.get("/events")
            assert (problem_of(refused), refused.headers["Retry-After"]) == ((503, "unavailable"), "30")
            assert open_streams(server) == 6
        eventually(lambda: open_streams(server) == 5)

        phone.delete("/sessions/current")
        merged.sign_in("Adalovelace")
        deleted.delete("/me")
        with sql_of(server) as sql:
            sql(f"UPDATE players_player SET sanctions = 'suspend' WHERE id = {suspended.read('/me')['id']}")
        assert [stream.next() for stream in doomed] == [None] * 4
        tell(ada, "still")
        assert (kept.next(), open_streams(server)) == (said("still"), 1)

        os.kill(server.worker, signal.SIGKILL)
        eventually(lambda: "Unexpected exit" in server.log)
        eventually(lambda: answers(server))
        assert open_streams(server) == 0


def test_one_address_holds_only_its_share_of_the_streams(new_server, listen):
    school, home = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "198.51.100.1"}
    with new_server(PEGWISE_TRUSTED_PROXIES="127.0.0.1", **tuned({"worker.MOST_STREAMS": 4})) as server:
        ada, bea, cy = (server.guest() for _ in range(3))
        first, _ = listen(server, ada, **school), listen(server, bea, **school)
        refused = cy.request("GET", "/events", headers=school)
        assert (problem_of(refused), refused.headers["Retry-After"]) == ((429, "rate_limited"), "30")
        assert listen(server, cy, **home).first[0] == "ping"
        first.close()

        def admitted():
            with suppress(AssertionError):
                return listen(server, cy, **school)

        eventually(admitted)


def test_a_crash_in_mid_round_keeps_rows_and_standings_and_play_goes_on(ready_on, listen):
    with ready_on("sqlite") as server:
        host = open_room(server.guest(), rounds=2)
        ada, bea = (host.admit(server.guest(), name) for name in ("Ada", "Bea"))
        host.start()
        server.advance_clock(seconds=3)
        ada.crack()
        bea.crack(misses=1)
        host.start(2)
        server.advance_clock(seconds=3)
        ada.play(MISS, MISS)
        before = host.sees("players", "status", "ends_at"), ada.game
        assert host.lists("rank") == [(1,), (2,)]

        server.kill()
        server.start()
        projector = listen(server, host.player)
        assert (host.sees("players", "status", "ends_at"), ada.game) == before
        ada.crack()
        assert projector.next() == ("room", {"code": host.code})
        server.advance_clock(seconds=240)
        assert bea.sees("status") == ("finished",)
        assert projector.next_with("status")["status"] == "finished"
