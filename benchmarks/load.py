"""Guesses per second in real games, beside an empty route of the same server, as stored games grow tenfold.

    python -m benchmarks.load [--database sqlite postgres] [--workers 2] [--games 20000 200000]

32 clients on loopback, each a player on the leaderboards, play whole Solo games; the time taken to start
and to score them counts, but only guesses are counted. Every commit is synced to disk, the request log is
on, and rate limits are off. The rounds of every kind take turns, and each figure is their median. Memory is
read from /proc, so this needs Linux. The exit status is 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from benchmarks.loading.clients import drive, empty_route, solo_games
from benchmarks.loading.history import store_games
from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres

CLIENTS = 32
MOST_EMPTY_PER_GUESS = {"postgres": 6, "sqlite": 10}
MOST_TAIL = 4
MOST_DRIFT = 0.2
MOST_MEMORY_GROWTH = 0.05


class Trial:
    """One server on its own database, and what each round measured."""

    def __init__(self, server, games):
        self.server, self.games, self.rounds = server, games, []
        store_games(server, games)
        self.tokens = [server.guest().named(f"Player {n}", region="FR").token for n in range(CLIENTS)]

    def run(self, seconds):
        empty, empty_seconds = drive(self.server.port, [empty_route() for _ in self.tokens], seconds / 2)
        played, played_seconds = drive(self.server.port, map(solo_games, self.tokens), seconds)
        empty_rate, rate = len(empty["empty"]) / empty_seconds, len(played["guess"]) / played_seconds
        middle, tail = (1000 * quantiles(played["guess"], n=100)[index] for index in (49, 98))
        return {
            "empty/s": empty_rate,
            "empty p99 ms": 1000 * quantiles(empty["empty"], n=100)[98],
            "guesses/s": rate,
            "games/s": len(played["start"]) / played_seconds,
            "empty/guess": empty_rate / rate,
            "median ms": middle,
            "p99 ms": tail,
            "p99/median": tail / middle,
            "MB": self.megabytes(),
        }

    def figure(self, name):
        return median(figures[name] for figures in self.rounds)

    def megabytes(self):
        """The server and its workers, with the pages that they share counted once."""
        pid = self.server.process.pid
        workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        sizes = [Path(f"/proc/{one}/smaps_rollup").read_text().split("Pss:")[1] for one in (pid, *workers)]
        return sum(int(size.split()[0]) for size in sizes) / 1024


def measure(database, options):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres(durable=True)) if database == "postgres" else None
        trials = []
        for games in options.games:
            server = LiveServer(
                folder / str(games),
                workers=options.workers,
                program=(sys.executable, "-m", "benchmarks.loading.server"),
                # In place of the tests' movable clock, which reads a file each time.
                PYTHONPATH=str(Path(__file__).parents[1]),
                PEGWISE_RATE_LIMITS="off",
                **({"PEGWISE_DATABASE_URL": cluster.create_database()} if cluster else {}),
            )
            trials.append(Trial(stack.enter_context(server), games))
        os.sync()
        for trial in trials:
            trial.run(options.seconds)
        for _ in range(options.rounds):
            for trial in trials:
                trial.rounds.append(trial.run(options.seconds))
    return trials


def misses(database, trials):
    for trial in trials:
        if trial.figure("empty/guess") > MOST_EMPTY_PER_GUESS[database]:
            yield f"guesses are under 1/{MOST_EMPTY_PER_GUESS[database]} of the empty route's rate"
        if trial.figure("p99/median") > MOST_TAIL:
            yield f"the 99th percentile is over {MOST_TAIL} times the median"
        if trial.rounds[-1]["MB"] > (1 + MOST_MEMORY_GROWTH) * trials[0].rounds[0]["MB"]:
            yield "memory grows"
        slower = trial.figure("guesses/s") < (1 - MOST_DRIFT) * trials[0].figure("guesses/s")
        if slower or trial.figure("p99 ms") > (1 + MOST_DRIFT) * trials[0].figure("p99 ms"):
            yield f"the figures do not hold within {MOST_DRIFT:.0%} with {trial.games:,} games"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--database", nargs="+", choices=MOST_EMPTY_PER_GUESS, default=["sqlite", "postgres"])
    parser.add_argument("--games", nargs="+", type=int, default=[20_000, 200_000])
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="of play in each round")
    options, missed = parser.parse_args(), False
    for database in options.database:
        trials = measure(database, options)
        names = [name for name in trials[0].rounds[0] if name != "MB"]
        print(f"\n{database}, --workers {options.workers}")
        print(*(f"{name:>12}" for name in ("stored games", *names)), "  MB after each round")
        for trial in trials:
            memory = "  " + " ".join(f"{figures['MB']:.0f}" for figures in trial.rounds)
            print(f"{trial.games:>12,}", *(f"{trial.figure(name):>12,.1f}" for name in names), memory)
        for miss in dict.fromkeys(misses(database, trials)):
            print("Missed:", miss)
            missed = True
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
