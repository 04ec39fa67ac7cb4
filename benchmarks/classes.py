"""Classes and cups on one worker with SQLite, limits on.

    python -m benchmarks.classes

300 pupils sign in by card at once, from one address. Then a teacher opens the table of a small class and of
the largest, in which every pupil has played three codes of every piece of work; and a member opens a cup that
500 have finished. A table opens on its latest 105 pieces, as on the page. Each time is the median of whole
requests. The exit status is 1 if a target is missed.
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from benchmarks.loading.history import copy_rows, new_uuid, numbers
from tests.support.classes import Classroom, begin
from tests.support.database import sql_of
from tests.support.live_server import LiveServer
from tests.support.player import body_of

CODES = 3


def milliseconds(player, path, rounds=9):
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        answer = player.get(path)
        times.append(1000 * (time.perf_counter() - started))
        assert answer.status_code == 200
    return median(times)


def teacher_of(server):
    teacher = server.guest()
    teacher.sign_up("Teacher")
    return teacher


def class_of(teacher, pupils):
    return Classroom(teacher, *(f"Pupil {number}" for number in range(pupils)))


def sign_in(server):
    teacher = teacher_of(server)
    cards = [pupil["card"] for _ in range(3) for pupil in class_of(teacher, 100).pupils.values()]
    started = time.perf_counter()
    with ThreadPoolExecutor(len(cards)) as pool:
        answers = list(pool.map(lambda card: server.player().post("/pupil-sessions", card=card), cards))
    seconds, refused = time.perf_counter() - started, sum(answer.status_code != 201 for answer in answers)
    print(f"300 pupils sign in: {seconds:.1f} s, {refused} refused")
    return seconds <= 10 and not refused


def finish_every_round(server, player, game):
    """Everyone who could play a round gets a copy of this one real game, and of its summary."""
    player.read(f"/games/{game['id']}/summary")
    with sql_of(server) as sql:
        copy = partial(copy_rows, sql)
        players = (
            "SELECT set_id, player_id FROM sets_assignee UNION SELECT sets_set.id, player_id FROM sets_set "
        )
        players += "JOIN groups_membership USING (group_id)"
        sql(
            f"CREATE TEMP TABLE dealt AS SELECT {new_uuid(server)} AS id, "
            "rounds_round.id AS round_id, player_id "
            f"FROM ({players}) JOIN sets_set ON sets_set.id = set_id JOIN rounds_round USING (code) "
            "WHERE (rounds_round.id, player_id) NOT IN (SELECT round_id, player_id FROM rounds_entry) "
            "ORDER BY sets_set.created_at, player_id"
        )
        dealt, own = "SELECT * FROM dealt", {"player_id": "other.player_id"}
        copy("games_game", dealt, id="other.id", **own)
        copy("rounds_entry", dealt, game_id="other.id", round_id="other.round_id", **own)
        copy("progress_summary", dealt, game_id="other.id", **own)


def table(server, pupils, pieces):
    classroom = class_of(teacher_of(server), pupils)
    homework = [classroom.homework(codes=CODES) for _ in range(pieces)]
    pupil = classroom.sign_in("Pupil 0")
    finish_every_round(server, pupil, pupil.solve(begin(pupil, homework[0])))
    assert list(classroom.table().values()) == [[CODES] * min(pieces, 105)] * pupils
    whole = milliseconds(classroom.teacher, f"{classroom.path}/results?limit={pieces}", 3)
    taken = milliseconds(classroom.teacher, f"{classroom.path}/results")
    workbook = milliseconds(classroom.teacher, f"{classroom.path}/results.xlsx", 1)
    print(f"The table of {pupils} pupils and {pieces} pieces of work opens in {taken:.0f} ms")
    print(f"  all its pieces at once: {whole:.0f} ms; its workbook: {workbook:,.0f} ms")
    return taken


def cup(server):
    player = server.guest().named("Viewer")
    group = f"/groups/{body_of(player.post('/groups', name='Club'))['code']}"
    with sql_of(server) as sql:
        copy_rows(
            sql,
            "players_player",
            numbers(499),
            nickname="'Player ' || other.i",
            name_key="NULL",
            look_key="NULL",
        )
        copy_rows(
            sql, "groups_membership", "SELECT id FROM players_player WHERE id > 1", player_id="other.id"
        )
    finish_every_round(server, player, player.solve(begin(player, player.read(f"{group}/cup"))))
    assert [len(line["finished"]) for line in player.read(f"{group}/cup")["standings"]] == [5] * 500
    taken = milliseconds(player, f"{group}/cup")
    print(f"A cup of 500: {taken:.0f} ms")
    return taken <= 50


def on_a_new_server(measure, *arguments):
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder) as server:
        return measure(server, *arguments)


def main():
    met = [on_a_new_server(sign_in), on_a_new_server(cup)]
    small, large = on_a_new_server(table, 35, 100), on_a_new_server(table, 100, 400)
    print(f"The larger table takes {large / small:.1f} times as long")
    sys.exit(not all([*met, small <= 100, large <= 12 * small]))


if __name__ == "__main__":
    main()
