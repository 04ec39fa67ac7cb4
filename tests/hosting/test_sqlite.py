import re
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from pegwise.server.infra.config import read_config
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.connection import database_settings
from pegwise.server.infra.database.sqlite import queue
from pegwise.server.infra.database.sqlite.queue import WriterQueue
from pegwise.server.infra.signing.models import SigningKey
from tests.hosting.tuning import eventually, tuned
from tests.support.player import body_of, problem_of

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite has the queue")


def test_every_kind_of_write_commits_while_it_holds_the_queue(transactional_db, monkeypatch):
    """WAL mode is safe on every release only as long as this holds."""
    seen, leave = [], connection.writers.leave

    def look_then_leave():
        if connection.writers.held:
            with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
                seen.append([value for (value,) in other.execute("SELECT value FROM site_signingkey")])
        leave()

    monkeypatch.setattr(connection.writers, "leave", look_then_leave)
    key = SigningKey.objects.create(value="returning")
    SigningKey.objects.update(value="plain")
    statements.write("UPDATE site_signingkey SET value = %s", ["short"])
    with transaction.atomic():
        SigningKey.objects.update(value="first")
        statements.write("UPDATE site_signingkey SET value = %s", ["in a transaction"])
    with pytest.raises(IntegrityError):
        SigningKey.objects.create(pk=key.pk)
    connection.cursor().executemany("DELETE FROM site_signingkey WHERE id = %s", [[key.pk]])
    assert seen == [["returning"], ["plain"], ["short"], *[["in a transaction"]] * 2, []]
    assert not connection.writers.held


def test_every_commit_is_synced_through_to_the_drive(tmp_path):
    options = database_settings(read_config({"PEGWISE_DATA": str(tmp_path)}))
    with closing(sqlite3.connect(options["NAME"])) as database:
        database.executescript(options["OPTIONS"]["init_command"])
        settings = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]
    assert settings == [2, 1]


@pytest.fixture
def failing_disk(ready_on, tmp_path):
    """A server, and the file that makes each of its syncs fail while it exists."""
    if sys.platform != "linux" or not shutil.which("cc"):
        pytest.skip("it needs Linux and a compiler")
    library, failing = tmp_path / "failing_sync.so", tmp_path / "failing"
    source = Path(__file__).with_name("failing_sync.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
    with ready_on("sqlite", LD_PRELOAD=str(library), FAILING_SYNC=str(failing)) as server:
        yield server, failing


def test_a_guess_whose_sync_failed_is_not_acknowledged_when_sent_again(failing_disk):
    server, failing = failing_disk
    player = server.guest()
    game = player.start()
    failing.touch()
    for _ in range(2):
        answer = player.post(f"/games/{game['id']}/guesses", number=1, code="1122")
        assert problem_of(answer) == (503, "unavailable")
    assert player.read(f"/games/{game['id']}")["rows"] == []
    failing.unlink()
    assert len(player.guess(game, "1122")["rows"]) == 1


def test_nor_are_its_twins_which_find_it_in_their_shared_transaction(failing_disk):
    server, failing = failing_disk
    player = server.guest()
    path = f"/games/{player.start()['id']}"

    def guesses_at_once():
        with ThreadPoolExecutor(12) as pool:
            return list(pool.map(lambda _: player.post(f"{path}/guesses", number=1, code="1122"), range(36)))

    failing.touch()
    assert set(map(problem_of, guesses_at_once())) == {(503, "unavailable")}
    assert player.read(path)["rows"] == []
    failing.unlink()
    assert {len(body_of(answer)["rows"]) for answer in guesses_at_once()} == {1}
    assert "Traceback" not in server.log


def test_a_writer_that_stalls_in_another_process_gives_503_then_play_goes_on(ready_on):
    with ready_on("sqlite", **tuned({"infra.database.sqlite.queue.WRITER_PATIENCE_SECONDS": 1})) as server:
        player = server.guest()
        path = f"/games/{player.start()['id']}"

        def guess(_=None):
            return player.post(f"{path}/guesses", number=1, code="1122")

        with (
            closing(WriterQueue(str(server.data / "pegwise.sqlite3"))) as other,
            ThreadPoolExecutor(8) as pool,
        ):
            other.enter()
            assert {problem_of(answer) for answer in pool.map(guess, range(24))} == {(503, "unavailable")}
            assert player.read(path)["rows"] == []
        eventually(lambda: guess().status_code == 200)
    assert "Traceback" not in server.log


def test_a_writer_that_stalls_in_this_process_fails_the_others_until_it_leaves(tmp_path, monkeypatch):
    monkeypatch.setattr(queue, "WRITER_PATIENCE_SECONDS", 0.05)
    database = str(tmp_path / "database")
    with closing(WriterQueue(database)) as first, closing(WriterQueue(database)) as second:
        first.enter()
        with pytest.raises(OperationalError, match="another writer"):
            second.enter()
        first.leave()
        second.enter()
        assert (first.held, second.held) == (False, True)


@pytest.mark.parametrize("apart", [False, True], ids=["threads", "processes"])
def test_a_writer_who_leaves_goes_behind_the_one_who_waits(tmp_path, apart):
    if apart and sys.platform != "linux":
        pytest.skip("it looks into /proc")
    # Under another spelling of its name, a queue shares only its files, as in another process.
    busy = WriterQueue(f"{tmp_path}/database")
    waiting, turns = WriterQueue(f"{tmp_path}/{'./' * apart}database"), []

    def write_once():
        waiting.enter()
        turns.append("waiting")
        waiting.close()

    def is_waiting():
        inode = (tmp_path / "database.writers").stat().st_ino
        if apart:
            return re.search(rf"-> FLOCK .*:{inode} ", Path("/proc/locks").read_text())
        return busy._threads._gate.locked()

    with closing(busy), ThreadPoolExecutor(1) as pool:
        busy.enter()
        pool.submit(write_once)
        eventually(is_waiting)
        busy.leave()
        busy.enter()
        turns.append("busy")
        busy.leave()
    assert turns == ["waiting", "busy"]
