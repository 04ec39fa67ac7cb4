"""How long a leaderboard takes to answer, the viewer's own rank included, as the players grow tenfold.

    python -m benchmarks.leaderboards [--database postgres] [--players 100000 1000000] [--only rating]

Every player has a place on all four boards. Each time is one whole request through Django, without a
network, and each rank is checked against a plain count. Each read of ratings first has to drop places that
have lapsed, as just before a sweep. The exit status is 1 if a target is missed.
"""

import argparse
import gc
import os
import random
import sys
import tempfile
import time
from bisect import bisect_right
from collections import Counter, defaultdict
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from statistics import quantiles

from django.db import connection, transaction
from django.test import Client

from pegwise.server.infra import clock
from pegwise.server.startup import close_database, open_data
from tests.support.postgres import Postgres

TARGET_MS = 20
REGIONS = ["FR"] * 6 + ["BE", "CA", "GB", "US"]
GROUP_SIZE = 500
VIEWERS = 11
ROUNDS = 10
# Of 1,000,000 places that last 30 days, so many lapse in the 30 seconds between two sweeps.
LAPSING = 12


class Population:
    """Rows are written in bulk, since playing the games would take hours."""

    def __init__(self, only: str) -> None:
        from pegwise.server.rankings import scores

        self.random = random.Random(1)
        self.day = clock.today()
        boards = {
            "points?period=all": scores.ALL_TIME,
            "points?period=week": scores.week_leaderboard(self.day),
            "daily?period=all": scores.daily_leaderboard(self.day),
            "rating?": scores.RATING,
        }
        self.boards = {query: name for query, name in boards.items() if query.startswith(only)}
        self.regions: list[str] = []
        self.scores: dict[str, list[int]] = defaultdict(list)

    def grow(self, size: int) -> None:
        from pegwise.server.infra.database.statements import add_counts
        from pegwise.server.players.models import Player
        from pegwise.server.rankings import histogram
        from pegwise.server.rankings.models import Bucket, Standing
        from pegwise.server.rankings.scores import daily_score

        ids, draw = range(len(self.regions), size), self.random
        self.regions += draw.choices(REGIONS, k=len(ids))
        new_score = {
            "all": lambda: 100 + int(draw.lognormvariate(7.5, 1.6)),
            "week": lambda: 100 + int(draw.lognormvariate(6, 1)),
            "day": lambda: daily_score(draw.randint(1, 8), int(draw.lognormvariate(5, 1))),
            "rating": lambda: int(draw.gauss(1500, 160)),
        }
        for board in self.boards.values():
            self.scores[board] += (new_score[board.split()[0]]() for _ in ids)
        buckets: Counter[tuple[str, str, int]] = Counter()
        defaults = {field.column: field.get_default() for field in Player._meta.fields if field.has_default()}
        del defaults["nickname"], defaults["region"]
        with transaction.atomic():
            insert(
                "players_player",
                "id, nickname, name_key, region, created_at, " + ", ".join(defaults),
                ((n, f"p{n}", f"p{n:07}", self.regions[n], "2027-01-01", *defaults.values()) for n in ids),
            )
            for board, scores in self.scores.items():
                insert(
                    "standings_standing",
                    "player_id, board, score, points, region, listed",
                    ((n, board, scores[n], scores[n], self.regions[n], True) for n in ids),
                )
                for (score, region), count in Counter((scores[n], self.regions[n]) for n in ids).items():
                    alike = Standing(leaderboard=board, score=score, region=region, listed=True)
                    buckets.update(dict.fromkeys(histogram.buckets_of([alike]), count))
            if ratings := self.scores.get("rating"):
                days = [str(self.day + timedelta(days=days)) + " 12:00:00" for days in range(2, 30)]
                insert(
                    "ratings_rating",
                    "player_id, mean, doubt, races, ranked_until",
                    ((n, ratings[n], 5000, 50, draw.choice(days)) for n in ids),
                )
            add_counts(Bucket, ("board", "region", "node"), buckets)
        if connection.vendor == "postgresql":
            # As autovacuum would.
            connection.cursor().execute("ANALYZE")

    def times(self, query: str, scope: str) -> list[tuple[float, float]]:
        """Milliseconds elapsed and of own CPU, for viewers spread from the last place to the first."""
        from pegwise.server.groups.models import Group, Membership
        from pegwise.server.players.codes import new_code
        from pegwise.server.players.models import Player
        from pegwise.server.players.services import issue_token

        scores, now = self.scores[self.boards[query]], clock.now()
        pool = [n for n, region in enumerate(self.regions) if scope != "region" or region == "FR"]
        if scope == "group":
            pool = self.random.sample(pool, GROUP_SIZE)
        pool.sort(key=scores.__getitem__)
        ordered = [scores[n] for n in pool]
        address = f"/api/v1/leaderboards/{query}&scope={scope}&day={self.day}"
        if scope == "group":
            group = Group.objects.create(code=new_code(8), name="Class", owner_id=pool[0], created_at=now)
            Membership.objects.bulk_create(Membership(group=group, player_id=n, joined_at=now) for n in pool)
            address += f"&group={group.code}"
        viewers = [pool[(len(pool) - 1) * step // (VIEWERS - 1)] for step in range(VIEWERS)]
        tokens = {n: issue_token(Player(pk=n)) for n in viewers}
        client, times = Client(), []
        for n in viewers * (ROUNDS + 1):
            if self.boards[query] == "rating":
                add_lapsed_places()
            wall, cpu = time.perf_counter(), time.process_time()
            answer = client.get(address, headers={"Authorization": f"Bearer {tokens[n]}"})
            times.append(((time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000))
            if answer.json()["me"]["rank"] != len(pool) - bisect_right(ordered, scores[n]) + 1:
                sys.exit(f"wrong rank for player {n} at {address}")
        # The first round warms the caches.
        return times[VIEWERS:]


def add_lapsed_places() -> None:
    """Above everyone, so that every rank is wrong unless they are dropped."""
    from pegwise.server.players.models import Player
    from pegwise.server.rankings.ratings.models import Rating
    from pegwise.server.rankings.services import place

    now = clock.now()
    with transaction.atomic():
        for n in range(-LAPSING, 0):
            player, _ = Player.objects.get_or_create(
                pk=n, nickname=f"gone{n}", region="FR", defaults={"created_at": now}
            )
            values = {"mean": 3000, "doubt": 5000, "races": 50, "ranked_until": now}
            Rating.objects.update_or_create(values, player=player)
            place("rating", {player: 3000})


def insert(table: str, columns: str, rows) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            marks = ", ".join(["%s"] * len(columns.split(",")))
            cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)


def measure(sizes: list[int], only: str) -> bool:
    population, p95 = Population(only), defaultdict(list)
    print(f"{'players':>9}  {'board':<20}{'scope':<8}{'median':>8}{'p95':>8}{'CPU p95':>9}  (ms)")
    for size in sizes:
        population.grow(size)
        # The benchmark's own millions of objects are no part of a server's garbage collection.
        gc.freeze()
        for query in population.boards:
            for scope in ("world", "region", "group"):
                wall, cpu = (
                    quantiles(one, n=20) for one in zip(*population.times(query, scope), strict=True)
                )
                p95[query, scope].append(wall[18])
                figures = f"{wall[9]:>8.1f}{wall[18]:>8.1f}{cpu[18]:>9.1f}"
                print(f"{size:>9}  {query:<20}{scope:<8}{figures}", flush=True)
    slowest = max(times[-1] for times in p95.values())
    growth = max(times[-1] / times[0] for times in p95.values())
    print(f"slowest p95 {slowest:.1f} ms (target {TARGET_MS}); worst growth ×{growth:.2f} (target ×2)")
    return slowest <= TARGET_MS and growth <= 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--players", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--only", choices=["points", "daily", "rating"], default="")
    options = parser.parse_args()
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).create_database() if options.database == "postgres" else ""
        os.environ.update(PEGWISE_DATABASE_URL=url, PEGWISE_PASS="open", PEGWISE_RATE_LIMITS="off")
        open_data(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(close_database)
        sys.exit(0 if measure(options.players, options.only) else 1)


if __name__ == "__main__":
    main()
