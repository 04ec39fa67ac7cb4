"""How long Today's one request takes for a player in 50 groups of 500, who have all played for a week.

    python -m benchmarks.today [--database postgres]

Each time is a whole request over loopback, with limits on. The exit status is 1 if the target is missed.
"""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from statistics import median, quantiles

from benchmarks.loading.history import copy_rows, mark_luck_weighed, new_uuid, numbers
from tests.support.database import sql_of
from tests.support.live_server import LiveServer
from tests.support.player import body_of
from tests.support.postgres import Postgres

TARGET_MS = 20
GROUPS, MEMBERS, DAYS, ROUNDS = 50, 500, 7, 200


def fill(server):
    """One player really plays a week. Their games are then copied to everyone else."""
    player = server.guest().named("Viewer")
    codes = [body_of(player.post("/groups", name=f"Group {number}"))["code"] for number in range(GROUPS)]
    for _ in range(DAYS):
        server.advance_clock(days=1)
        game = player.solve(player.start("daily-challenge"))
        player.read(f"/games/{game['id']}/summary")
    player.guess(player.start(), "1111")
    with sql_of(server) as sql:
        copy, others = partial(copy_rows, sql), "SELECT id FROM players_player WHERE id > 1"
        nicknames = {"nickname": "'Player ' || other.i", "name_key": "NULL", "look_key": "NULL"}
        copy("players_player", numbers(GROUPS * (MEMBERS - 1)), **nicknames)
        copy("groups_membership", others, player_id="other.id", group_id=f"1 + other.id % {GROUPS}")
        days = f"SELECT p.id, day, guesses, secret FROM ({others}) AS p, games_game WHERE day IS NOT NULL"
        of_day = {name: f"other.{name}" for name in ("day", "guesses", "secret")}
        copy("games_game", days, id=new_uuid(server), player_id="other.id", analysed="TRUE", **of_day)
        games = "SELECT id, player_id, day FROM games_game WHERE player_id > 1"
        copy("standings_result", games, game_id="other.id", player_id="other.player_id", day="other.day")
        mark_luck_weighed(sql)
        if "PEGWISE_DATABASE_URL" in server.environment:
            sql("VACUUM ANALYZE")
    return player, codes


def report(name, read, codes, rounds):
    times = []
    for turn in range(rounds):
        started = time.perf_counter()
        answer = read(codes[turn % len(codes)])
        times.append(1000 * (time.perf_counter() - started))
    late = quantiles(times, n=20)[-1]
    assert body_of(answer)
    print(
        f"{name}: median {median(times):.1f} ms, 95th percentile {late:.1f} ms, {len(answer.content):,} bytes"
    )
    return late


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    with ExitStack() as stack:
        environment = {}
        if parser.parse_args().database == "postgres":
            cluster = Postgres()
            stack.callback(cluster.remove)
            cluster.start()
            environment["PEGWISE_DATABASE_URL"] = cluster.create_database()
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        player, codes = fill(stack.enter_context(LiveServer(folder, **environment)))
        assert player.read("/me/today")["group"]["days"][0]["played"] == MEMBERS
        late = report("Today", lambda code: player.get("/me/today", group=code), codes, ROUNDS)
        report("The list of groups", lambda _: player.get("/groups"), codes, 20)
        report("A group's day", lambda code: player.get(f"/groups/{code}/days", days=1), codes, 20)
        report("A group's week", lambda code: player.get(f"/groups/{code}/days"), codes, 20)
    sys.exit(late > TARGET_MS)


if __name__ == "__main__":
    main()
