"""What a long history of races costs: to draw a graph, and to rebuild ratings once a race is removed.

    python -m benchmarks.race_history [--database postgres] [--players 1000] [--longest 20000]

Each player has 100 races against anyone, and one has `--longest`. The exit status is 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

from django.db import connection, transaction
from django.test import Client

from pegwise.server.infra import clock
from pegwise.server.rankings.ratings.formula import OPPOSITE, Strength, after_race
from pegwise.server.startup import close_database, open_data
from tests.support.postgres import Postgres

RACES_EACH = 100
GRAPH_MS = 20
BATCH_MS = 100


def write_history(pairs: list[list[int]]) -> None:
    """In bulk, with a rating's id equal to its player's."""
    from pegwise.server.infra.database import statements
    from pegwise.server.players.models import Player
    from pegwise.server.rankings.ratings.models import RatedRace, Rating, Side

    random, now, strengths, sides = Random(1), clock.now(), defaultdict(Strength), []
    for race, pair in enumerate(pairs, 1):
        outcome, before = random.choice(["won", "lost"]), [strengths[n] for n in pair]
        after = after_race(*before, outcome)
        for n, own, was, strength in zip(pair, (outcome, OPPOSITE[outcome]), before, after, strict=True):
            sides.append(Side(race_id=race, rating_id=n, player_id=n, outcome=own, rating_before=was.rating))
            sides[-1].strength = strengths[n] = strength
    with transaction.atomic():
        Player.objects.bulk_create(Player(pk=n, created_at=now) for n in strengths)
        Rating.objects.bulk_create(Rating(pk=n, player_id=n, strength=each) for n, each in strengths.items())
        statements.insert(*(RatedRace(finished_at=now) for _ in pairs))
        statements.insert(*sides)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def time_graph(player_id: int) -> bool:
    from pegwise.server.players.models import Player
    from pegwise.server.players.services import issue_token

    client, times = Client(headers={"Authorization": f"Bearer {issue_token(Player(pk=player_id))}"}), []
    for _ in range(50):
        start = time.perf_counter()
        answer = client.get("/api/v1/me/rating")
        times.append((time.perf_counter() - start) * 1000)
    races = answer.json()["races"]
    print(f"The graph of {races:,} races: {len(answer.content):,} bytes, {median(times):.1f} ms")
    return median(times) <= GRAPH_MS


def time_rebuild(race_id: int, total: int) -> bool:
    """A batch is as long as any other write can be kept waiting."""
    from pegwise.server.rankings.ratings import rebuilding

    rebuilding.set_removed(race_id, True)
    times, start = [], time.perf_counter()
    for _ in rebuilding.steps(total):
        times.append((time.perf_counter() - start) * 1000)
        start = time.perf_counter()
    slow = quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
    print(
        f"Without race {race_id:,} of {total:,}: {len(times):,} batches of {rebuilding.RACES_AT_ONCE} in "
        f"{sum(times) / 1000:.1f} s; a batch takes {median(times):.0f} ms, p95 {slow:.0f} ms"
    )
    return slow <= BATCH_MS


def measure(players: int, longest: int) -> bool:
    random, crowd = Random(1), range(1, players + 1)
    races = [random.sample(crowd, 2) for _ in range(players * RACES_EACH // 2)]
    write_history([*races, *[[players + 1, players + 2]] * longest])
    total = len(races)
    return all(
        [time_graph(players + 1), *(time_rebuild(at, total) for at in (total * 9 // 10, total // 2, 1))]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--longest", type=int, default=20_000)
    options = parser.parse_args()
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).create_database() if options.database == "postgres" else ""
        os.environ.update(PEGWISE_DATABASE_URL=url, PEGWISE_RATE_LIMITS="off")
        open_data(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(close_database)
        sys.exit(0 if measure(options.players, options.longest) else 1)


if __name__ == "__main__":
    main()
