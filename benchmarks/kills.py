"""Kills the server again and again while people play, then checks that nothing was lost or paid twice.

    python -m benchmarks.kills [--database sqlite postgres] [--kills 20]

Each kill is a SIGKILL for the server and its two workers, after a random number of guesses. On PostgreSQL,
every fourth kill crashes the database too. Any loss ends the run with a failed assertion.
"""

import argparse
import random
import tempfile
from contextlib import ExitStack

from tests.support.crowd import Crowd
from tests.support.database import sql_of
from tests.support.live_server import LiveServer
from tests.support.postgres import Postgres

PLAYERS = 16


def survive(database, kills):
    draw = random.Random(1)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        cluster = stack.enter_context(Postgres(durable=True)) if database == "postgres" else None
        settings = {"PEGWISE_DATABASE_URL": cluster.create_database()} if cluster else {}
        server = stack.enter_context(LiveServer(folder, workers=2, PEGWISE_RATE_LIMITS="off", **settings))
        with Crowd(server, PLAYERS) as crowd:
            for kill in range(1, kills + 1):
                crowd.wait_for(draw.randrange(50, 150))
                server.kill()
                if cluster and kill % 4 == 0:
                    cluster.restart("immediate")
                server.start()
            crowd.wait_for(50)
        if not cluster:
            with sql_of(server) as sql:
                assert sql("PRAGMA integrity_check") == [{"integrity_check": "ok"}]
    print(
        f"{database}: {kills} kills cut off {crowd.count('cut off'):,} requests; "
        f"all {crowd.count('guesses'):,} acknowledged guesses are there, "
        f"and each of {crowd.games_paid:,} games was paid once"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--database", nargs="+", choices=["sqlite", "postgres"], default=["sqlite", "postgres"]
    )
    parser.add_argument("--kills", type=int, default=20)
    options = parser.parse_args()
    for name in options.database:
        survive(name, options.kills)
