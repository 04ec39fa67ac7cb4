"""The time and memory that `backup` and `restore` take, from SQLite to PostgreSQL and back.

python -m benchmarks.backups [--games 10000 100000]
"""

import argparse
import re
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.loading.history import store_games
from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres


def cost_of(server, *arguments):
    started, command = time.perf_counter(), [*server.program, *arguments, "--data", server.data]
    process = subprocess.Popen(command, env=server.environment, stdout=subprocess.DEVNULL)
    # The peak that `wait4` gives would count this process's own, which the child starts from.
    while process.poll() is None:
        if peak := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            kilobytes = int(peak[1])
        time.sleep(0.05)
    assert process.returncode == 0
    return f"{time.perf_counter() - started:.1f} s, {kilobytes / 1024:.0f} MB"


def measure(games, cluster, folder):
    with LiveServer(folder / "sqlite") as sqlite:
        store_games(sqlite, games)
    postgres = LiveServer(folder / "postgres", PEGWISE_DATABASE_URL=cluster.create_database())
    file = folder / "backup"
    print(f"{games:,} games")
    print("  backup of SQLite:       ", cost_of(sqlite, "backup", file))
    print("  restore into PostgreSQL:", cost_of(postgres, "restore", file))
    print("  backup of PostgreSQL:   ", cost_of(postgres, "backup", file))
    print("  restore into SQLite:    ", cost_of(sqlite, "restore", "--replace", file))
    print(f"  the file: {file.stat().st_size / 2**20:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", nargs="+", type=int, default=[10_000, 100_000])
    sizes = parser.parse_args().games
    with Postgres(durable=True) as cluster:
        for games in sizes:
            with tempfile.TemporaryDirectory() as folder:
                measure(games, cluster, Path(folder))
