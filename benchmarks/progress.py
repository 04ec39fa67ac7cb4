"""What keeping every game's skill costs.

    python -m benchmarks.progress [--database postgres] [--games 100000]

1. A request for the progress of a player with 20,000 games.
2. Another player's guesses, 20 a second, before, while and after the server catches up on stored games.

The exit status is 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from random import Random
from statistics import median, quantiles

from pegwise.rules import MODES, Game, score
from pegwise.server.startup import close_database, load_django
from pegwise.solver import play_opponent, summarise
from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres

PROGRESS_MS, CATCH_UP_RATIO, OWN_GAMES = 50, 2, 20_000


def store_games(player_id, count, *, summarised):
    """As the Medium computer plays the Daily challenge's board. Those already summarised repeat 200 games."""
    from django.db import connection, transaction

    from pegwise.server.games.models import StoredGame
    from pegwise.server.infra import clock
    from pegwise.server.infra.database import statements
    from pegwise.server.players.models import Player
    from pegwise.server.progress.models import Summary

    random, rules, rows, summaries = Random(player_id), MODES["race"].rules, [], []
    secrets, player, games = list(rules.board.secrets()), Player(pk=player_id), []
    for _ in range(200 if summarised else count):
        secret = random.choice(secrets)
        guesses = tuple(row.code for row in play_opponent("medium", rules, partial(score, secret), random))
        figures = summarise(rules.board, secret, guesses)._asdict() if summarised else {}
        games.append((Game(rules, secret, guesses), figures))
    for number in range(count):
        (game, figures), at = games[number % len(games)], clock.now() - timedelta(minutes=30 * number + 1)
        rows.append(stored := StoredGame.new(player, "custom", game, at))
        stored.advance(game, at)
        if figures:
            stored.analysed = True
            summaries.append(Summary(game=stored, player=player, finished_at=at, **figures))
    with transaction.atomic():
        statements.insert(*rows)
        statements.insert(*summaries)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def spread(times):
    return median(times), quantiles(times, n=20)[-1]


def time_progress(server):
    player, times = server.guest(), []
    store_games(player.read("/me")["id"], OWN_GAMES, summarised=True)
    for _ in range(100):
        started = time.perf_counter()
        progress = player.read("/me/progress")
        times.append(1000 * (time.perf_counter() - started))
    middle, high = spread(times)
    print(f"Progress with {OWN_GAMES:,} games and {progress['missed_wins']:,} missed wins:", end=" ")
    print(f"median {middle:.1f} ms, p95 {high:.1f} ms")
    return high <= PROGRESS_MS


def guess_until(player, done):
    times = []
    while not done(times):
        game = player.start()
        for number in range(1, 13):
            time.sleep(0.05)
            started = time.perf_counter()
            player.post(f"/games/{game['id']}/guesses", number=number, code="1122").raise_for_status()
            times.append(1000 * (time.perf_counter() - started))
    return times


def time_catching_up(server, count):
    from pegwise.server.games.models import UNANALYSED, StoredGame

    player, owner = server.guest(), server.guest().read("/me")["id"]
    usual = guess_until(player, lambda times: len(times) >= 300)
    server.stop()
    store_games(owner, count, summarised=False)
    server.start()
    started = time.perf_counter()
    oldest = StoredGame.objects.filter(UNANALYSED).order_by("finished_at").first().pk
    during = guess_until(player, lambda _: not StoredGame.objects.filter(pk=oldest, analysed=False).exists())
    seconds = time.perf_counter() - started
    usual += guess_until(player, lambda times: len(times) >= 300)
    print(f"Catching up on {count:,} games takes {seconds:.0f} s")
    for name, times in (("usually", usual), ("meanwhile", during)):
        print("A guess {}: median {:.1f} ms, p95 {:.1f} ms".format(name, *spread(times)))
    return all(
        ours <= CATCH_UP_RATIO * base for ours, base in zip(spread(during), spread(usual), strict=True)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()
    with ExitStack() as stack:
        url = (
            stack.enter_context(Postgres(durable=True)).create_database()
            if options.database == "postgres"
            else ""
        )
        settings = {"PEGWISE_RATE_LIMITS": "off", "PEGWISE_DATABASE_URL": url, "PYTHONPATH": ""}
        server = stack.enter_context(
            LiveServer(stack.enter_context(tempfile.TemporaryDirectory()), **settings)
        )
        os.environ["PEGWISE_DATABASE_URL"] = url
        load_django(server.data)
        stack.callback(close_database)
        return int(not all([time_progress(server), time_catching_up(server, options.games)]))


if __name__ == "__main__":
    sys.exit(main())
