"""How long it takes to create a duel against each level of the computer.

    python -m benchmarks.duels [--database postgres] [--duels 300]

Each time is one request over HTTP to a real server, with its write to disk. The exit status is 1 if the
target is missed. `benchmarks/solver_opponents.py` gives each level's average number of tries.
"""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack
from statistics import quantiles

from pegwise.rules import Board
from pegwise.solver import LEVELS
from tests.support.live_server import LiveServer
from tests.support.player import body_of
from tests.support.postgres import Postgres

TARGET_MS = 50


def creation_times(server, level, duels):
    player, times = server.guest(), []
    for _ in range(duels):
        secret, start = Board().random_secret(), time.perf_counter()
        answer = player.post("/duels", opponent=level, secret=secret)
        times.append(1000 * (time.perf_counter() - start))
        player.resign(body_of(answer, 201)["game"])
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--duels", type=int, default=300)
    options, slowest = parser.parse_args(), 0
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).create_database() if options.database == "postgres" else ""
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(LiveServer(folder, PEGWISE_DATABASE_URL=url, PEGWISE_RATE_LIMITS="off"))
        print(f"{'level':<8}{'median':>8}{'p95':>8}  (ms)")
        for level in LEVELS:
            cuts = quantiles(creation_times(server, level, options.duels), n=20)
            slowest = max(slowest, cuts[18])
            print(f"{level:<8}{cuts[9]:>8.1f}{cuts[18]:>8.1f}", flush=True)
    print(f"slowest p95 {slowest:.1f} ms (target {TARGET_MS})")
    sys.exit(slowest >= TARGET_MS)


if __name__ == "__main__":
    main()
