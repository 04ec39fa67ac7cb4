"""How long another player's write waits while a long history is merged, exported or deleted.

    python -m benchmarks.heavy_player [--database postgres] [--games 20000]

A bystander plays Solo without a pause, over HTTP to a real server with one worker, and each of their requests
is timed. Memory is the server's growth during the job. The exit status is 1 if the target is missed.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

from pegwise.server.startup import close_database, load_django
from tests.support.live_server import LiveServer
from tests.support.player import PASSWORD, Player, body_of
from tests.support.postgres import Postgres

TARGET_MS = 500
SHARED_DAILIES = 30
OFFLINE_GAME = {"secret": "1234", "guesses": ["1234"], "finished_at": "2026-01-01T00:00:00Z"}


def megabytes(pid):
    """Resident in this process and its children."""
    own = int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    children = [
        child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
    ]
    return own + sum(map(megabytes, children))


class Bystander(Player):
    """Every request of a Solo game is a write, and so is a sync, which shares its thread with the jobs."""

    def __init__(self, server):
        super().__init__(server.player()._send)
        self.pid, self.waits, self.memory = server.process.pid, [], []
        self.become_guest().named("Bystander", region="FR")

    def request(self, *arguments):
        started = time.perf_counter()
        response = super().request(*arguments)
        self.waits.append(1000 * (time.perf_counter() - started))
        self.memory.append(megabytes(self.pid))
        return response

    def watch(self, label, job):
        """Plays until the job is over. Gives its answer and the longest wait."""
        self.waits, self.memory, started = [], [megabytes(self.pid)], time.perf_counter()
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(job)
            while not (self.waits and running.done()):
                self.solve(self.start())
                body_of(self.post("/me/offline-games", games=[OFFLINE_GAME | {"id": str(uuid4())}]))
        seconds, growth = time.perf_counter() - started, max(self.memory) - self.memory[0]
        print(
            f"{label:<44}{seconds:>8.1f}{len(self.waits):>8}{max(self.waits):>13.0f}{growth:>10.0f}",
            flush=True,
        )
        running.result().raise_for_status()
        return running.result(), max(self.waits)


def measure(server, games):
    from django.db import connection

    from pegwise.server.moderation.luck_flags import check_luck_of_new_results
    from tests.support.history import A_DAY, store_history

    account, heavy, light = (server.guest().named(name, region="FR") for name in ("Lucie", "Heavy", "Light"))
    account.sign_up("Lucie")
    days = games // len(A_DAY)
    store_history(account.read("/me")["id"], days)
    store_history(heavy.read("/me")["id"], days)
    store_history(light.read("/me")["id"], SHARED_DAILIES, ["daily-challenge"])
    # Old games had their luck weighed long ago, and autovacuum has seen them.
    while check_luck_of_new_results():
        pass
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")

    bystander, (played,) = Bystander(server), account.stats("played")
    credentials = {"nickname": "Lucie", "password": PASSWORD}
    jobs = {
        "nothing": lambda: time.sleep(2) or account.get("/me"),
        f"export {games:,} games": lambda: account.get("/me/export"),
        f"merge a guest with the same {SHARED_DAILIES} dailies": lambda: light.post(
            "/sessions", **credentials
        ),
        f"merge {games:,} games into {games:,}": lambda: heavy.post("/sessions", **credentials),
        "count them": lambda: account.get("/me/stats"),
        "delete the account": lambda: account.delete("/me", password=PASSWORD),
    }
    print(f"{'job':<44}{'seconds':>8}{'writes':>8}{'longest, ms':>13}{'grew, MB':>10}")
    answers, waits = zip(*(bystander.watch(label, job) for label, job in jobs.items()), strict=True)
    assert len(body_of(answers[1])["games"]) == days * len(A_DAY)
    # The guest's challenges are the account's too, and are dropped.
    assert body_of(answers[4])["played"] == 2 * played - days
    return max(waits)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--games", type=int, default=20_000, help="600 or more")
    options = parser.parse_args()
    with ExitStack() as stack:
        postgres = options.database == "postgres"
        url = stack.enter_context(Postgres(durable=True)).create_database() if postgres else ""
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(LiveServer(folder, PEGWISE_DATABASE_URL=url, PEGWISE_RATE_LIMITS="off"))
        # A job may take as long as it likes, so long as nobody else waits.
        server.http.timeout = 600
        os.environ["PEGWISE_DATABASE_URL"] = url
        load_django(server.data)
        stack.callback(close_database)
        longest = measure(server, options.games)
    print(f"longest wait {longest:.0f} ms (target {TARGET_MS})")
    sys.exit(longest >= TARGET_MS)


if __name__ == "__main__":
    main()
