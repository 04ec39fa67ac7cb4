"""One address floods each slow route in turn, on default settings: one worker, SQLite, limits on.

    python -m benchmarks.floods [--seconds 6] [--only sign-in export] [--accounts 300]

The flood is 300 connections that send again as soon as they are answered. Meanwhile 32 clients at a second
address guess without a pause, and once a second a user at yet another sends the flood's kind of request.
Last, a school's accounts all sign in at once from one address. The exit status is 1 if such a user waits 2
seconds, if guesses keep under 70 % of their rate, or if the school is refused or takes over a minute.
"""

import argparse
import asyncio
import json
import multiprocessing
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

from benchmarks.loading.clients import solo_games, without_pause
from tests.support.database import sql_of
from tests.support.live_server import LiveServer
from tests.support.player import PASSWORD, body_of
from tests.support.rooms import open_room

FLOODER, SCHOOL = "127.0.0.2", "127.0.0.3"
FLOOD, GUESSERS = 300, 32
MOST_WAIT_SECONDS, LEAST_SHARE, MOST_SCHOOL_SECONDS = 2, 0.7, 60
GIANT = {"pegs": 6, "colours": 10, "attempts": 12, "repeats": True}


def giant_game():
    secret, *guesses = (f"{random.randrange(10**6):06}" for _ in range(7))
    return {"rules": GIANT, "secret": secret, "guesses": [*guesses, secret]}


def offline_games():
    game = {"secret": "1234", "guesses": ["1122", "1234"], "finished_at": "2026-01-01T12:00:00Z"}
    return {"games": [game | {"id": str(uuid4())} for _ in range(50)]}


# Each gives a method, a path and a body for a sender.
ROUTES = {
    "sign-in": lambda me: ("POST", "/api/v1/sessions", {"nickname": me["name"], "password": PASSWORD}),
    "wrong password": lambda me: (
        "POST",
        "/api/v1/sessions",
        {"nickname": uuid4().hex[:12], "password": "no"},
    ),
    "advice": lambda me: (
        "POST",
        "/api/v1/solver/advice",
        {"rules": GIANT, "rows": [{"code": giant_game()["secret"], "exact": 1, "misplaced": 1}]},
    ),
    "review": lambda me: ("POST", "/api/v1/solver/reviews", giant_game()),
    "summary": lambda me: ("POST", "/api/v1/solver/summaries", giant_game()),
    "export": lambda me: ("GET", "/api/v1/me/export", None),
    "offline games": lambda me: ("POST", "/api/v1/me/offline-games", offline_games()),
    "group sheet": lambda me: ("GET", f"/api/v1/groups/{me['group']}/standings.xlsx", None),
    "room sheet": lambda me: ("GET", f"/api/v1/rooms/{me['room']}/results.xlsx", None),
    "description": lambda me: ("GET", "/api/v1/openapi.json", None),
    "admin": lambda me: ("GET", "/admin/login/", None),
}


def sender(server, name):
    """An account with 200 games, a group, and a room where 30 pupils have played a round."""
    player = server.guest()
    player.sign_up(name)
    for _ in range(4):
        body_of(player.post("/me/offline-games", **offline_games()))
    group, host = body_of(player.post("/groups", name="Year 6"))["code"], open_room(player)
    for number in range(30):
        host.admit(server.guest(), f"Pupil {number}")
    host.start()
    body_of(player.post(f"/rooms/{host.code}/rounds/1/end"))
    return {"name": name, "token": player.token, "group": group, "room": host.code}


def bearer(me):
    return {"Authorization": f"Bearer {me['token']}"}


async def connect(port, address):
    return await asyncio.open_connection("127.0.0.1", port, local_addr=(address, 0))


async def send(connection, token, method, path, body):
    """Gives the answer's status."""
    reader, writer = connection
    content = json.dumps(body) if body else ""
    bearer = f"Authorization: Bearer {token}\r\n" if token else ""
    head = f"Host: 127.0.0.1\r\n{bearer}Content-Type: application/json\r\nContent-Length: {len(content)}"
    writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n\r\n{content}".encode())
    answer = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(answer.partition(b"content-length: ")[2].partition(b"\r")[0]))
    return int(answer[9:12])


async def flood_and_ask(port, route, flooder, other, seconds):
    """Gives the flood's statuses, and the status and time of each request of the other user."""
    statuses, asked, end = Counter(), [], time.monotonic() + seconds

    async def flood():
        connection = await connect(port, FLOODER)
        while True:
            statuses[await send(connection, flooder["token"], *ROUTES[route](flooder))] += 1

    floods = [asyncio.create_task(flood()) for _ in range(FLOOD)]
    while time.monotonic() < end:
        await asyncio.sleep(1)
        connection = await connect(port, f"127.0.1.{len(asked) + 1}")
        started = time.monotonic()
        status = await send(connection, other["token"], *ROUTES[route](other))
        asked.append((status, time.monotonic() - started))
    for task in floods:
        task.cancel()
    return statuses, asked


def run_flood(*arguments):
    return asyncio.run(flood_and_ask(*arguments))


@contextmanager
def new_server():
    # Without the tests' movable clock, which reads a file each time.
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder, PYTHONPATH="") as server:
        yield server


def measure(route, seconds, apart):
    """On a server of its own, since a flood's queue outlasts it."""
    with new_server() as server:
        flooder, other = sender(server, "Flora"), sender(server, "Otto")
        tokens = [server.guest().token for _ in range(GUESSERS)]

        def guess_rate(seconds):
            started, clients = time.monotonic(), [solo_games(token, keys=True) for token in tokens]
            return len(without_pause(server.port, clients, seconds)) / (time.monotonic() - started)

        # The solver is imported, and its largest board built, at the first request that needs them.
        method, path, body = ROUTES[route](other)
        server.http.request(method, server.url + path, json=body, headers=bearer(other))
        guess_rate(1)
        quiet = guess_rate(seconds)
        flooding = apart.submit(run_flood, server.port, route, flooder, other, seconds + 1)
        time.sleep(1)
        share = guess_rate(seconds) / quiet
        statuses, asked = flooding.result()
        server.kill()
    longest, refused = max(wait for _, wait in asked), [status for status, _ in asked if status > 401]
    print(f"{route:<16}{longest:>12.2f} s{share:>10.0%}   {dict(statuses)}", *refused)
    return longest < MOST_WAIT_SECONDS and share >= LEAST_SHARE and not refused


def school(accounts):
    async def sign_in(name):
        body = {"nickname": name, "password": PASSWORD}
        return await send(await connect(server.port, SCHOOL), None, "POST", "/api/v1/sessions", body)

    async def all_at_once():
        return Counter(await asyncio.gather(*map(sign_in, names)))

    with new_server() as server:
        server.guest().sign_up("Teacher")
        names = [f"Pupil {letter} {n}" for letter in "BDLMNR" for n in range(accounts // 6)]
        for name in names:
            server.guest().named(name)
        with sql_of(server) as sql:
            sql("UPDATE players_player SET password_hash = (SELECT max(password_hash) FROM players_player)")
        started = time.monotonic()
        statuses, seconds = asyncio.run(all_at_once()), time.monotonic() - started
    print(f"{accounts} accounts signed in at once from one address: {seconds:.0f} s, {dict(statuses)}")
    return statuses == {201: accounts} and seconds < MOST_SCHOOL_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=6, help="of each measure of the guesses' rate")
    parser.add_argument("--only", nargs="*", choices=ROUTES, default=ROUTES)
    parser.add_argument("--accounts", type=int, default=300, help="0 leaves the school out")
    options = parser.parse_args()
    print(f"{'Flooded':<16}{'Longest wait':>14}{'Guesses':>10}   The flood's answers")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        held = [measure(route, options.seconds, apart) for route in options.only]
    if options.accounts:
        held.append(school(options.accounts))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
