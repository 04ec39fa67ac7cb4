"""The processor time to merge, and then to delete, a player who has raced a great deal.

    python -m benchmarks.heavy_racer [--races 5000]

The races are really played, in this process and on SQLite. Beside each job, two strangers race over HTTP on
the same data. The exit status is 1 if a job takes over 5 seconds, or if their race is not rated.
"""

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

from pegwise.server.infra import clock
from pegwise.server.startup import close_database, open_data
from tests.support.live_server import LiveServer
from tests.support.player import PASSWORD, body_of

MOST_SECONDS = 5
CREDENTIALS = {"nickname": "Lucie", "password": PASSWORD}


def play_history(races):
    """Gives a guest who has won every other one. The clock is held, so that nobody waits for a count."""
    from tests.support.in_process import LocalPlayer
    from tests.support.races import pair

    guest, true_now, at = LocalPlayer().become_guest(), clock.now, clock.now() - timedelta(days=20)
    clock.now = lambda: at
    rival = LocalPlayer().become_guest()
    for number in range(races):
        winner, loser = pair(guest, rival) if number % 2 else pair(rival, guest)
        at += timedelta(seconds=4)
        loser.miss()
        winner.crack()
    clock.now = true_now
    return guest


def timed_beside_a_race(label, job, server):
    from tests.support.in_process import secret_of
    from tests.support.races import pair

    def race():
        winner, loser = pair(server.guest(), server.guest())
        time.sleep(3)
        return winner, loser

    with ThreadPoolExecutor(1) as pool:
        racing, start = pool.submit(race), time.thread_time()
        answer, seconds = job(), time.thread_time() - start
    assert answer.status_code < 300, answer.content
    winner, loser = racing.result()
    secret = secret_of(winner.game)
    loser.play("1112" if secret == "1111" else "1111")
    winner.play(secret)
    rated = winner.race["rated"]
    print(f"{label}: {seconds:.1f} s of CPU; the race beside it is {'rated' if rated else 'unrated'}")
    return seconds <= MOST_SECONDS and rated


def measure(folder, races):
    from tests.support.in_process import LocalPlayer

    guest, account = play_history(races), LocalPlayer().become_guest()
    body_of(account.post("/accounts", **CREDENTIALS))
    jobs = {
        f"Merging {races:,} races": lambda: guest.post("/sessions", **CREDENTIALS),
        f"Deleting {races:,} races": lambda: account.delete("/me", password=PASSWORD),
    }
    with LiveServer(folder, PYTHONPATH="") as server:
        held = [timed_beside_a_race(label, job, server) for label, job in jobs.items()]
    return all(held)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--races", type=int, default=5000)
    races = parser.parse_args().races
    os.environ["PEGWISE_RATE_LIMITS"] = "off"
    with tempfile.TemporaryDirectory() as folder:
        open_data(Path(folder) / "data")
        held = measure(folder, races)
        close_database()
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
