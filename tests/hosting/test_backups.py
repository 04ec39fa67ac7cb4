import gzip
import json
import sys
from bisect import insort
from collections import Counter
from io import BytesIO
from pathlib import Path
from uuid import uuid4

import pytest

from pegwise.server.infra.backups import archive
from pegwise.server.infra.backups.restoring import check
from pegwise.server.infra.config import StartError
from tests.support.admin_pages import admin_pages
from tests.support.classes import PUZZLE, Classroom
from tests.support.commands import refusal_of, succeed
from tests.support.crowd import Crowd
from tests.support.database import sql_of
from tests.support.live_server import PEGWISE
from tests.support.memory import within_megabytes
from tests.support.player import body_of
from tests.support.rooms import open_room

BACKUP = Path(__file__).parents[1] / "fixtures/1.0.0/backup.gz"
LATER_RELEASE = (sys.executable, Path(__file__).parent / "later_release")


def lines_of(path):
    return gzip.decompress(path.read_bytes()).splitlines()


def packed(lines):
    return gzip.compress(b"\n".join(lines))


def tables_of(path):
    """By table, its last id and its rows."""
    tables = {}
    for line in map(json.loads, lines_of(path)[1:-1]):
        if isinstance(line, dict):
            columns, rows = line["columns"], []
            tables[line["table"]] = line["last_id"], rows
        else:
            insort(rows, dict(zip(columns, line, strict=True)), key=str)
    return tables


def test_every_value_goes_from_sqlite_to_postgresql_and_back(host_on, tmp_path):
    source, first = tmp_path / "migrated", host_on("sqlite")
    assert f"to a new database in {first.data}" in succeed(first, "restore", BACKUP)
    with first:
        # A receipt, which no released backup holds.
        body_of(first.guest().request("POST", "/games", {"mode": "solo"}, {"Idempotency-Key": str(uuid4())}))
        room = open_room(first.guest())
        pupil = room.admit(first.guest(), "Zoé")
        room.start()
        first.advance_clock(seconds=3)
        pupil.crack()
        room.start(2)
        room.player.sign_up("Backed Up")
        Classroom(room.player, "Léa").homework(puzzles=[PUZZLE])
        body_of(pupil.player.post("/reports", kind="room_name", target=room.code, player_id=pupil.id))
    succeed(first, "backup", source)
    released, migrated = tables_of(BACKUP), tables_of(source)
    assert all(migrated[table][1] for table in ("receipts_receipt", "classes_pupil", "sets_set"))
    assert [len(migrated[table][1]) for table in ("rooms_room", "rooms_seat", "rounds_entry")] == [1, 1, 2]
    # No migration and no sweep has touched these.
    for table in ("passes_voucher", "words_word"):
        assert migrated[table] == released[table]
    for step, database in enumerate(["postgres", "sqlite"]):
        server, copy = host_on(database), tmp_path / f"copy {step}"
        succeed(server, "restore", source)
        succeed(server, "backup", copy)
        assert tables_of(copy) == tables_of(source)
        source = copy
    assert source.stat().st_mode & 0o077 == 0
    assert b"08:00:00.123456" in b"".join(lines_of(source))
    assert len(list(tmp_path.iterdir())) == 3


def test_a_backup_made_while_people_play_is_of_one_instant(host, tmp_path):
    with host, Crowd(host, 3) as crowd:
        crowd.wait_for(40)
        succeed(host, "backup", tmp_path / "backup")
        assert "server is running" in refusal_of(host, "restore", "--replace", BACKUP)
    assert not crowd.count("503")
    tables, paid = tables_of(tmp_path / "backup"), []
    for table in ("games_game", "standings_result", "standings_statistics"):
        paid.append(Counter())
        for row in tables[table][1]:
            paid[-1][row["player_id"]] += row["points"] or 0
    assert paid[0] == paid[1] == paid[2]
    assert paid[0].total()


def test_a_server_whose_connections_were_cut_still_keeps_a_restore_out(host_on):
    with host_on("postgres") as server, sql_of(server) as sql:
        player = server.guest()
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        assert sql(f"SELECT pg_terminate_backend(pid, 20000) FROM pg_stat_activity WHERE {others}")
        assert "server is running" in refusal_of(server, "restore", "--replace", BACKUP)
        assert player.read("/me")["nickname"] is None


def test_restoring_across_releases_wholly_and_only_when_asked(host, tmp_path):
    def mottoes():
        with sql_of(host) as sql:
            return {row.get("motto") for row in sql("SELECT * FROM players_player")}

    host.program = LATER_RELEASE
    succeed(host, "restore", BACKUP)
    assert mottoes() == {"Zoé d'Arc", "Béatrice", ""}

    host.program = PEGWISE
    assert "newer release" in refusal_of(host, "serve", "--port", "0")
    assert "--replace" in refusal_of(host, "restore", BACKUP)
    # Only the database can tell that these tokens and games belong to nobody.
    orphans = tmp_path / "orphans"
    orphans.write_bytes(packed(edited(b'[1,"Zo', b'[99,"Zo')))
    assert "nothing was restored" in refusal_of(host, "restore", "--replace", orphans)
    assert "Béatrice" in mottoes()

    with sql_of(host) as sql:
        sql("CREATE TABLE neighbour (name text)")
        succeed(host, "restore", "--replace", BACKUP)
        assert sql("SELECT * FROM neighbour") == []
    assert mottoes() == {None}


def edited(old, new):
    lines = [line.replace(old, new) for line in lines_of(BACKUP)]
    assert lines != lines_of(BACKUP)
    return lines


def flipped(content):
    return content[:-900] + bytes([content[-900] ^ 1]) + content[-899:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "not a Pegwise backup"),
        (lambda: gzip.compress(b"{}"), "not a Pegwise backup"),
        (lambda: BACKUP.read_bytes()[:-4], "cut short"),
        (lambda: flipped(BACKUP.read_bytes()), "damaged"),
        (lambda: packed(lines_of(BACKUP)[:-1]), "do not add up"),
        (lambda: packed(lines_of(BACKUP) * 2), "do not add up"),
        (lambda: packed(edited(b'"version":1', b'"version":2')), "newer release"),
        (lambda: packed(edited(b'["games","0001_initial"]', b'["games","0999_new"]')), "games.0999_new"),
        (lambda: packed(edited(b'"migrations":', b'"m":')), "header is malformed"),
        (lambda: packed(edited(b'"games_game"', b'"x; DROP TABLE y"')), "not a table"),
        (lambda: packed(edited(b'"nickname",', b'"other",')), "not a table"),
        (lambda: packed(edited(b"2027-03-21T08", b"yesterday")), "is malformed"),
        (lambda: packed(edited(b".123456+00:00", b"")), "is malformed"),
        (lambda: packed(edited(b"2027-03-21T08:00:00.123456+00", b"0001-01-01T00:00:00+14")), "is malformed"),
        (lambda: packed(edited(b'["players","0001_initial"],', b"")), "has gaps"),
        (lambda: packed(edited(b'[1,"Zo', b'[Infinity,"Zo')), "altered"),
        (lambda: packed(edited(b'[1,"Zo', b'[1e999,"Zo')), "is malformed"),
        (lambda: packed(edited(b'[1,"Zo', b'[1,"\\ud800Zo')), "altered"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, cause, tmp_path):
    (tmp_path / "bad").write_bytes(content())
    with pytest.raises(StartError, match=cause):
        check(tmp_path / "bad")


def with_long_nicknames(count, length):
    """The released backup, with that many more players. Members of a gzip file add up, so this is quick."""
    lines = lines_of(BACKUP)
    at = next(number for number, line in enumerate(lines) if line.startswith(b'[1,"Zo'))
    player = packed([lines[at].replace(b"Zo", b"Z" * length, 1), b""])
    end = json.dumps({"rows": json.loads(lines[-1])["rows"] + count}).encode()
    return packed([*lines[:at], b""]) + player * count + packed([*lines[at:-1], end])


def test_huge_rows_are_refused_and_long_ones_read_in_little_memory(tmp_path):
    (tmp_path / "huge").write_bytes(with_long_nicknames(120, 15_000_000))
    (tmp_path / "long").write_bytes(with_long_nicknames(120, 900_000))
    rows = check(BACKUP).rows
    with within_megabytes(20):
        with pytest.raises(StartError, match="a line is longer than"):
            check(tmp_path / "huge")
        assert check(tmp_path / "long").rows == rows + 120


def test_a_row_that_could_not_be_restored_fails_the_backup():
    table = archive.Table(archive.Heading(table="notes", columns=["text"], last_id=None), [["é" * 200_000]])
    with pytest.raises(StartError, match="a row of notes is too long"):
        archive.write(BytesIO(), check(BACKUP).header, [table])


def test_a_mistyped_name_loses_nothing(host_on, tmp_path):
    server = host_on("sqlite")
    assert "cannot read" in refusal_of(server, "restore", tmp_path / "missing")
    assert not server.data.exists()
    server.data.mkdir()
    database = server.data / "pegwise.sqlite3"
    succeed(server, "restore", BACKUP)
    assert "not a Pegwise backup" in refusal_of(server, "backup", database)
    database.write_text("This was a database. " * 100)
    assert f"{database}: file is not a database" in refusal_of(server, "serve", "--port", "0")


def test_a_backup_holds_no_moderators_session(ready_on, tmp_path):
    with ready_on("sqlite") as server, sql_of(server) as sql:
        with admin_pages(server, "ada", server.run("moderator", "ada").stdout.strip()):
            [session] = sql("SELECT session_key FROM django_session")
        succeed(server, "backup", tmp_path / "backup")
    assert session["session_key"].encode() not in b"".join(lines_of(tmp_path / "backup"))
    assert [user["is_superuser"] for user in tables_of(tmp_path / "backup")["auth_user"][1]] == [False]
