"""What keeping every game's skill costs.

    python -m benchmarks.progress [--database postgres] [--against REVISION] [--games 100000]

1. The processor time of a game's last guess, in runs that alternate with those of a revision without skills.
2. A request for the progress of a player with 20,000 games.
3. Another player's guesses, 20 a second, before, while and after the server catches up on stored games.

The exit status is 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.loading import usage
from benchmarks.loading.revisions import check_out
from pegwise.rules import MODES, Game, score
from pegwise.server.startup import close_database, load_django
from pegwise.solver import play_opponent, summarise
from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres

LAST_GUESS_RATIO, PROGRESS_MS, CATCH_UP_RATIO = 1.1, 50, 2
OWN_GAMES, ROUNDS, ENDINGS = 20_000, 15, 200
# The last commit before skills were kept.
WITHOUT_SKILLS = "ccad9ce"


@contextmanager
def serving(folder, new_database, source=""):
    settings = {
        "PEGWISE_RATE_LIMITS": "off",
        "PEGWISE_DATABASE_URL": new_database(),
        "PYTHONPATH": str(source),
    }
    with LiveServer(folder, **settings) as server:
        yield server


def last_guess_milliseconds(server, players):
    """Each plays a game of one attempt. The helper process that works out skills is not counted."""
    rules = {"pegs": 4, "colours": 6, "attempts": 1, "repeats": True}
    games = [player.start("custom", rules=rules) for player in players]
    used = usage.processor_seconds(server)
    for player, game in zip(players, games, strict=True):
        player.guess(game, "1123")
    return 1000 * (usage.processor_seconds(server) - used) / len(players)


def compare_last_guesses(now, then):
    players = {server: [server.guest() for _ in range(ENDINGS)] for server in (now, then)}
    times = {now: [], then: []}
    for turn in range(ROUNDS):
        for server in (now, then) if turn % 2 else (then, now):
            times[server].append(last_guess_milliseconds(server, players[server]))
    ours, theirs = (sum(times[server]) / ROUNDS for server in (now, then))
    print(f"A last guess: {ours:.2f} ms of processor time, against {theirs:.2f} ms (×{ours / theirs:.2f})")
    return ours <= LAST_GUESS_RATIO * theirs


def store_games(player_id, count, *, summarised):
    """As the Medium computer plays the Daily challenge's board. Those already summarised repeat 200 games."""
    from django.db import connection, transaction

    from pegwise.server.games.models import StoredGame
    from pegwise.server.infra import clock
    from pegwise.server.infra.database import statements
    from pegwise.server.players.models import Player

    random, rules, rows = Random(player_id), MODES["race"].rules, []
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
        vars(stored).update(figures)
    with transaction.atomic():
        statements.insert(*rows)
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
    from pegwise.server.games.models import UNSUMMARISED, StoredGame

    player, owner = server.guest(), server.guest().read("/me")["id"]
    usual = guess_until(player, lambda times: len(times) >= 300)
    server.stop()
    store_games(owner, count, summarised=False)
    server.start()
    started = time.perf_counter()
    oldest = StoredGame.objects.filter(UNSUMMARISED).order_by("finished_at").first().pk
    during = guess_until(player, lambda _: not StoredGame.objects.filter(pk=oldest, skill=None).exists())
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
    parser.add_argument("--against", metavar="REVISION", default=WITHOUT_SKILLS)
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder, new_database = Path(stack.enter_context(tempfile.TemporaryDirectory())), str
        if options.database == "postgres":
            new_database = stack.enter_context(Postgres(durable=True)).create_database
        now = stack.enter_context(serving(folder / "now", new_database))
        with serving(folder / "then", new_database, check_out(options.against, folder / "source")) as then:
            met = compare_last_guesses(now, then)
        os.environ["PEGWISE_DATABASE_URL"] = now.environment["PEGWISE_DATABASE_URL"]
        load_django(now.data)
        stack.callback(close_database)
        return int(not all([met, time_progress(now), time_catching_up(now, options.games)]))


if __name__ == "__main__":
    sys.exit(main())
