"""A crowd asks for races within a minute, on two servers that share a database. Limits are on.

    python -m benchmarks.races [--database postgres] [--players 1000] [--seconds 60]

Ratings are spread round 1500, with a deviation of 150. Each page does what the real one does: it opens a
stream, asks at each event and every 2 seconds, and then reads its race. A wait runs from its first request
until it has the race's code. The exit status is 1 if anyone is paired wrongly or the median wait is too long.
"""

import argparse
import asyncio
import json
import os
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import perf_counter

from benchmarks.loading.pages import Page
from pegwise.server.startup import close_database, open_data
from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres

MEDIAN_SECONDS = 2
ASK_SECONDS = 2
PATIENCE_SECONDS = 30


def make_players(count):
    """Their tokens."""
    from django.db import transaction

    from pegwise.server.infra import clock
    from pegwise.server.players.models import Player
    from pegwise.server.players.services import issue_token
    from pegwise.server.rankings.ratings.formula import START, Strength
    from pegwise.server.rankings.ratings.models import Rating

    random = Random(1)
    with transaction.atomic():
        players = [Player.objects.create(created_at=clock.now()) for _ in range(count)]
        for player in players:
            Rating.objects.create(player=player, strength=Strength(round(random.gauss(START, 150))))
        return [issue_token(player) for player in players]


async def seek(page, delay):
    """The code of its race, or None; its wait; and how far the rival's rating is."""
    await asyncio.sleep(delay)
    stirred, started = asyncio.Event(), perf_counter()

    async def listen():
        async for name, _ in page.events():
            if name == "race":
                stirred.set()

    listening, code, gap = asyncio.create_task(listen()), None, None
    while perf_counter() - started < PATIENCE_SECONDS:
        stirred.clear()
        if code := json.loads(await page.call("POST", "/races/queue"))["room"]:
            break
        with suppress(TimeoutError):
            await asyncio.wait_for(stirred.wait(), ASK_SECONDS)
    waited = perf_counter() - started
    if code:
        race = json.loads(await page.call("GET", f"/rooms/{code}"))["race"]
        gap = abs(race["rating_before"] - race["rival"]["rating"])
    listening.cancel()
    page.close()
    return code, waited, gap


async def crowd(ports, tokens, seconds):
    random = Random(2)
    pages = [Page(ports[number % 2], token) for number, token in enumerate(tokens)]
    return await asyncio.gather(*(seek(page, random.uniform(0, seconds)) for page in pages))


def report(results):
    from pegwise.server.rounds.models import Entry

    seats = list(Entry.objects.values_list("round__code", "player"))
    twice = sum(count > 1 for count in Counter(player for _, player in seats).values())
    alone = sum(count != 2 for count in Counter(code for code, _ in set(seats)).values())
    codes, waits, gaps = zip(*results, strict=True)
    told_rightly = Counter(filter(None, codes)) == Counter(code for code, _ in seats)
    centiles = quantiles(waits, n=100, method="inclusive")
    print(f"{len(seats) // 2} races, {codes.count(None)} left waiting")
    print(f"{twice} paired twice, {alone} with themselves or nobody")
    print(f"Wait: median {centiles[49]:.2f} s, p95 {centiles[94]:.2f} s, worst {max(waits):.2f} s")
    print(f"Rivals' ratings are {fmean(gap for gap in gaps if gap is not None):.0f} apart on average")
    return told_rightly and not (twice or alone) and codes.count(None) < 2 and centiles[49] < MEDIAN_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(Postgres()).create_database() if options.database == "postgres" else ""
        os.environ["PEGWISE_DATABASE_URL"] = url
        open_data(folder / "data")
        stack.callback(close_database)
        tokens, ports = make_players(options.players), []
        for name in ("one", "other"):
            # Without the tests' movable clock, which reads a file each time.
            server = LiveServer(folder / name, PYTHONPATH="", PEGWISE_DATABASE_URL=url)
            server.data = folder / "data"
            ports.append(stack.enter_context(server).port)
        return int(not report(asyncio.run(crowd(ports, tokens, options.seconds))))


if __name__ == "__main__":
    sys.exit(main())
