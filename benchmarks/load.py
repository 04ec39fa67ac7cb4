"""How many people can play at once, and guesses a second. `--against` checks a change beside its parent.

    python -m benchmarks.load [--against REVISION] [--database sqlite postgres] [--workers 1] [--no-keys]

Players on the leaderboards play whole Solo games over loopback. Starting and scoring the games takes its
time, but only guesses are counted. Every commit is synced to disk, the request log is on, and rate limits
are off. This needs Linux. The exit status is 1 if this checkout makes under 80 % of a revision's guesses.
"""

import argparse
import os
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

from benchmarks.loading import usage
from benchmarks.loading.clients import at_random, solo_games, without_pause
from benchmarks.loading.history import store_games
from benchmarks.loading.revisions import ROOT, check_out
from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres

DATABASES = ("sqlite", "postgres")
CLIENTS = 32
LEAST_SHARE = 0.8
SECONDS_BETWEEN_GUESSES = 10
MOST_P95_SECONDS = 0.1


class Trial:
    """One revision's server on its own database, and what each round measured."""

    def __init__(self, name, server, options):
        self.name, self.server, self.options, self.rounds = name, server, options, []
        store_games(server, options.games)
        self.tokens = [server.guest().named(f"Player {n}", region="FR").token for n in range(CLIENTS)]

    def clients(self):
        return [solo_games(token, keys=self.options.keys) for token in self.tokens]

    def flat_out(self):
        started, used = time.perf_counter(), usage.processor_seconds(self.server)
        guesses = len(without_pause(self.server.port, self.clients(), self.options.seconds))
        return {
            "guesses/s": guesses / (time.perf_counter() - started),
            "CPU ms/guess": 1000 * (usage.processor_seconds(self.server) - used) / guesses,
            "MB": usage.megabytes(self.server),
        }

    def figure(self, name):
        return median(figures[name] for figures in self.rounds)

    def most_players(self):
        """From the crowd that would just fill the server, down by tenths to one that is answered in time."""
        for tenths in range(9, 0, -1):
            players = int(round(self.figure("guesses/s") * SECONDS_BETWEEN_GUESSES * tenths / 10, -2))
            rate = players / SECONDS_BETWEEN_GUESSES
            times = at_random(self.server.port, self.clients(), rate, self.options.crowd_seconds)
            if (p95 := quantiles(times, n=20)[-1]) < MOST_P95_SECONDS:
                return f"{players:,} players at once, with a 95th percentile of {1000 * p95:.0f} ms"
        return "No crowd was answered in time"


@contextmanager
def trials_on(database, options):
    """This checkout's, then each revision's."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sources = {"this checkout": ROOT / "src"}
        for number, revision in enumerate(options.against):
            sources[revision] = check_out(revision, folder / f"revision-{number}")
        cluster = stack.enter_context(Postgres(durable=True)) if database == "postgres" else None
        trials = []
        for number, (name, source) in enumerate(sources.items()):
            server = LiveServer(
                folder / f"server-{number}",
                workers=options.workers,
                # This also leaves out the tests' movable clock, which reads a file each time.
                PYTHONPATH=str(source),
                PEGWISE_RATE_LIMITS="off",
                **({"PEGWISE_DATABASE_URL": cluster.create_database()} if cluster else {}),
            )
            trials.append(Trial(name, stack.enter_context(server), options))
        os.sync()
        yield trials


def take_turns(trials, rounds):
    """After a round to warm up. The order flips each time, so that a drift favours nobody."""
    for trial in trials:
        trial.flat_out()
    for number in range(rounds):
        for trial in trials[:: -1 if number % 2 else 1]:
            trial.rounds.append(trial.flat_out())


def shares(ours, theirs):
    """Round by round, since the machine's own speed varies."""
    return [a["guesses/s"] / b["guesses/s"] for a, b in zip(ours.rounds, theirs.rounds, strict=True)]


def report(trials):
    ours = trials[0]
    print(*(f"{name:>14}" for name in ("", *ours.rounds[0])), "  This checkout's share")
    for trial in trials:
        each = shares(ours, trial)
        share = "" if trial is ours else f"  {median(each):.0%}, from {min(each):.0%} to {max(each):.0%}"
        print(f"{trial.name:<14}", *(f"{trial.figure(name):>14,.2f}" for name in ours.rounds[0]), share)


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("--against", nargs="+", default=[], metavar="REVISION")
    add("--database", nargs="+", choices=DATABASES, default=DATABASES)
    add("--workers", type=int, default=1)
    add("--games", type=int, default=20_000, help="stored before play begins")
    add("--keys", action=argparse.BooleanOptionalAction, default=True, help="Idempotency-Key, as the page")
    add("--rounds", type=int, default=7)
    add("--seconds", type=float, default=2, help="of each round")
    add("--crowd-seconds", type=float, default=10, help="for each size of crowd; 0 tries none")
    return parser.parse_args()


def main():
    options, missed = parse_options(), False
    for database in options.database:
        print(f"\n{database}, --workers {options.workers}")
        with trials_on(database, options) as trials:
            take_turns(trials, options.rounds)
            report(trials)
            ours, *others = trials
            if options.crowd_seconds:
                print(ours.most_players())
        for other in others:
            if median(shares(ours, other)) < LEAST_SHARE:
                print(f"Missed: under {LEAST_SHARE:.0%} of the guesses a second of {other.name}")
                missed = True
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
