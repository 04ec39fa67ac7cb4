import asyncio
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from ipaddress import ip_network

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.db import connection

from pegwise.server.api import api
from pegwise.server.infra.front import lanes
from pegwise.server.infra.front.answers import answering
from pegwise.server.infra.front.turns import BusyTime, KeyedSemaphore
from pegwise.server.infra.http.long_work import before_answering
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.passwords import CappedArgon2
from pegwise.server.urls import LANES

SIGN_UP, ADVICE = ("POST", "/api/v1/accounts"), ("POST", "/api/v1/solver/advice")
SCHOOL, HOME = "192.0.2.1", "198.51.100.1"


def outcome_of(coroutine):
    # This thread may already run a loop, that of a browser test.
    with ThreadPoolExecutor(1) as apart:
        return apart.submit(asyncio.run, coroutine).result()


def test_the_table_names_real_routes_and_all_that_take_a_password(nobody):
    description, table, routes = nobody.read("/openapi.json"), lanes.Lanes(LANES), []
    schemas = description["components"]["schemas"]
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            routes.append(f"{method.upper()} {path}")
            bodies = re.findall(r"schemas/(\w+)", str(operation.get("requestBody")))
            if any("password" in field for body in bodies for field in schemas[body].get("properties", ())):
                assert table.of(method.upper(), path) is table.of(*SIGN_UP), routes[-1]
    routes += ["GET /api/v1/openapi.json", "GET /admin/"]
    for patterns in LANES.values():
        assert [one for one in patterns if not any(fnmatchcase(route, one) for route in routes)] == []
    assert table.of("GET", "/healthz") is table.quick
    assert description["paths"]["/api/v1/sessions"]["post"]["x-slow"]
    assert "x-slow" not in description["paths"]["/api/v1/games"]["post"]


def test_guesses_share_commits_and_crowds_have_a_thread_on_sqlite_alone():
    table = lanes.Lanes(LANES)
    guesses = table.of("POST", "/api/v1/games/1/guesses")
    assert (guesses is table.quick) == (connection.vendor == "postgresql")
    room = table.of("GET", "/api/v1/rooms/K7M4QX")
    assert (room is table.quick) == (connection.vendor == "postgresql")
    assert table.of("GET", "/api/v1/rooms/K7M4QX/results.csv") is not room
    assert table.of("GET", "/api/v1/games") is table.quick


def test_kinds_of_slow_work_take_turns():
    async def order():
        table, done, go = lanes.Lanes(LANES), [], threading.Event()
        jobs = [
            table.of(*route).run(lambda route=route: go.wait() and done.append(route), SCHOOL)
            for route in [SIGN_UP] * 3 + [ADVICE]
        ]
        finished = asyncio.gather(*jobs)
        asyncio.get_running_loop().call_soon(go.set)
        await finished
        return done

    assert outcome_of(order()) == [SIGN_UP, ADVICE, SIGN_UP, SIGN_UP]


async def all_at_once(requests):
    """Queues (route, address) pairs before any can end. Gives them in the order run, and the refusals."""
    table, done, go = lanes.Lanes(LANES), [], threading.Event()

    def send(route, address):
        return table.of(*route).run(lambda: go.wait() and done.append((route, address)), address)

    finished = asyncio.gather(*(send(*request) for request in requests), return_exceptions=True)
    asyncio.get_running_loop().call_soon(go.set)
    refusals = [(one.status, one.code) for one in await finished if one]
    return done, refusals


def test_another_address_waits_for_one_slow_job_however_many_of_whatever_kinds_are_queued():
    flood = [(route, SCHOOL) for route in (SIGN_UP, ADVICE, ("GET", "/api/v1/me/export")) * 100]
    done, refusals = outcome_of(all_at_once([*flood, (SIGN_UP, HOME)]))
    assert (done.index((SIGN_UP, HOME)), len(done), refusals) == (1, 301, [])


@pytest.mark.parametrize("route", [("GET", "/api/v1/me"), ("GET", "/api/v1/rooms/K7M4QX")])
def test_addresses_take_turns_on_the_quick_lanes_too_and_nobody_is_refused(route):
    done, refusals = outcome_of(all_at_once([(route, SCHOOL)] * 1000 + [(route, HOME)]))
    assert (done.index((route, HOME)) < 50, refusals) == (True, [])


@pytest.mark.parametrize(
    ("settings_changed", "refused"),
    [({}, 2), ({"rate_limits": False}, 0), ({"crowded_networks": ((ip_network(SCHOOL), 10),)}, 0)],
)
def test_past_300_waiting_from_one_address_that_kind_is_refused(configure, settings_changed, refused):
    configure(**settings_changed)
    done, refusals = outcome_of(all_at_once([(SIGN_UP, SCHOOL)] * 302 + [(ADVICE, SCHOOL), (SIGN_UP, HOME)]))
    assert refusals == [(429, "rate_limited")] * refused
    assert {(ADVICE, SCHOOL), (SIGN_UP, HOME)} < set(done)


@pytest.mark.parametrize(("others_busy", "pause"), [(0, 0), (0.5, 0), (0.75, 2), (1, 4)])
def test_an_address_pauses_after_slow_work_only_when_guesses_need_the_time(others_busy, pause):
    assert lanes._pause_after(1, others_busy) == pytest.approx(pause, rel=0.01)


def test_a_pause_holds_up_its_own_address_alone(monkeypatch):
    async def order():
        lane, done = lanes.Lanes(LANES).of(*SIGN_UP), []
        await lane.run(lambda: done.append(SCHOOL), SCHOOL)
        paused = asyncio.create_task(lane.run(lambda: done.append(SCHOOL), SCHOOL))
        await asyncio.sleep(0)
        await lane.run(lambda: done.append(HOME), HOME)
        paused.cancel()
        return done

    monkeypatch.setattr(lanes, "_pause_after", lambda *_: 3600)
    assert outcome_of(order()) == [SCHOOL, HOME]


def test_the_description_is_built_once(nobody, monkeypatch):
    first = nobody.read("/openapi.json")
    monkeypatch.setattr(api, "get_openapi_schema", pytest.fail)
    assert nobody.read("/openapi.json") == first


def test_a_job_that_gets_no_turn_is_refused_and_never_runs_unless_it_has_begun(monkeypatch):
    async def wait_behind_another(threads):
        lane, done, go = lanes.Lane(threads, KeyedSemaphore(1), BusyTime()), [], threading.Event()
        first = asyncio.create_task(lane.run(go.wait, SCHOOL))
        begun = asyncio.create_task(lane.run(lambda: done.append("begun"), SCHOOL, begun=True))
        await asyncio.sleep(0)
        try:
            with pytest.raises(ProblemError) as refusal:
                await lane.run(lambda: done.append("late"), HOME)
        finally:
            go.set()
        await asyncio.gather(first, begun)
        await lane.run(lambda: done.append("next"), HOME)
        return refusal.value.status, done

    monkeypatch.setattr(lanes, "PATIENCE_SECONDS", 0.01)
    with ThreadPoolExecutor(1) as threads:
        assert outcome_of(wait_behind_another(threads)) == (503, ["begun", "next"])


@pytest.mark.parametrize("streamed", [False, True], ids=["long work", "a streamed body"])
def test_another_request_is_answered_between_two_steps(monkeypatch, streamed):
    monkeypatch.setattr(lanes, "TURN_SECONDS", 0)
    lane, events = lanes.Lanes(LANES).of("POST", "/api/v1/sessions"), []

    def steps():
        for _ in range(3):
            events.append("step")
            yield b"."

    def heavy(environ, start_response):
        start_response("200 OK", [])
        if streamed:
            return steps()
        before_answering(steps())
        return [b"..."]

    def light(environ, start_response):
        start_response("200 OK", [])
        events.append("light")
        return [b""]

    async def both():
        return await asyncio.gather(
            *(lane.run_in_turns(answering(route, {}), SCHOOL) for route in (heavy, light))
        )

    body = outcome_of(both())[0].body
    assert events == ["step", "light", "step", "step"]
    if streamed:
        with body as file:
            assert file.read() == b"..."


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="only Linux confines a thread")
def test_a_hash_takes_one_core_even_if_it_was_made_for_eight(monkeypatch):
    hasher, cores, seen = CappedArgon2(), os.sched_getaffinity(0), []
    assert "m=65536,t=2,p=1$" in hasher.encode("right", hasher.salt())
    earlier, verify = Argon2PasswordHasher().encode("right", hasher.salt()), Argon2PasswordHasher.verify

    def watched(*arguments):
        seen.append(len(os.sched_getaffinity(0)))
        return verify(*arguments)

    monkeypatch.setattr(Argon2PasswordHasher, "verify", watched)
    assert (hasher.verify("right", earlier), hasher.verify("wrong", earlier)) == (True, False)
    assert (seen, os.sched_getaffinity(0)) == ([1, 1], cores)
