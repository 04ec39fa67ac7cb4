"""Crashes and full disks while people play. A `Crowd` checks that nothing was lost or paid twice."""

import os
import resource
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from tests.support.crowd import Crowd
from tests.support.live_server import LiveServer
from tests.support.player import problem_of
from tests.support.postgres import Postgres
from tests.support.rooms import open_room


def test_a_killed_server_loses_nothing(host):
    with host, Crowd(host, 6) as crowd:
        for guesses in (20, 33):
            crowd.wait_for(guesses)
            host.kill()
            host.start()
        crowd.wait_for(20)
    assert crowd.count("cut off")
    assert crowd.games_paid


def test_a_restart_of_postgresql_gives_503_then_play_goes_on(tmp_path):
    with (
        Postgres() as cluster,
        LiveServer(tmp_path, PEGWISE_DATABASE_URL=cluster.create_database()) as server,
    ):
        with Crowd(server, 6) as crowd:
            for mode in ("fast", "immediate"):
                crowd.wait_for(20)
                cluster.stop(mode)
                crowd.wait_for(12, "503")
                assert problem_of(server.http.get(f"{server.url}/healthz")) == (503, "unavailable")
                admin = server.http.get(f"{server.url}/admin/", headers={"Cookie": f"sessionid={'a' * 32}"})
                assert admin.status_code == 503
                cluster.start()
            crowd.wait_for(20)
        # With nobody playing meanwhile, nobody finds a dead connection afterwards.
        cluster.restart()
        assert {server.http.get(f"{server.url}/healthz").status_code for _ in range(12)} == {200}
    assert "The database failed" in server.log
    assert "Traceback" not in server.log


@pytest.fixture
def small_disk():
    """A file system of its own; None for a user who may not mount one."""
    with tempfile.TemporaryDirectory(prefix="pegwise-disk-") as folder, ExitStack() as stack:
        mount = ["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", folder]
        mounted = os.geteuid() == 0 and not subprocess.run(mount, capture_output=True).returncode
        if mounted:
            stack.callback(subprocess.run, ["umount", "--lazy", folder], check=True)
        yield Path(folder) if mounted else None


@contextmanager
def filled(disk):
    with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
        while ballast.write(bytes(1 << 20)):
            pass
    assert not shutil.disk_usage(disk).free
    try:
        yield
    finally:
        (disk / "ballast").unlink()


@contextmanager
def unable_to_write(server):
    """In place of a full disk: its worker may write nothing past the first byte of any file."""
    worker = server.worker
    _, most = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, most))
    try:
        yield
    finally:
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (most, most))


def play_through(server, trouble):
    with Crowd(server, 6) as crowd:
        crowd.wait_for(20)
        with trouble:
            crowd.wait_for(12, "503")
            assert crowd.members[0].player.get("/me").status_code == 200
        crowd.wait_for(40)
    assert "Traceback" not in server.log


def test_a_full_disk_under_sqlite_gives_503_then_play_goes_on(small_disk, host_on):
    server = host_on("sqlite", PEGWISE_METRICS_TOKEN="a" * 16)
    if small_disk:
        server.data = small_disk / "data"
    elif not hasattr(resource, "prlimit"):
        pytest.skip("it needs Linux")
    with server:
        play_through(server, filled(small_disk) if small_disk else unable_to_write(server))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux")
def test_reads_answer_when_a_round_runs_out_and_nothing_can_be_written(host_on):
    with host_on("sqlite") as server:
        host = open_room(server.guest(), seconds=30)
        pupil = host.admit(server.guest(), "Ada")
        host.start()
        paths = ("/me", "/rooms", host.path, f"{host.path}/results.csv", f"{host.path}/results.xlsx")
        with unable_to_write(server):
            server.advance_clock(seconds=40)
            assert [host.player.get(path).status_code for path in paths] == [200] * 5
            assert [pupil.player.get(path).status_code for path in paths[:3]] == [200] * 3
        assert pupil.game["end_reason"] == "out_of_time"


def test_a_full_disk_under_postgresql_gives_503_then_play_goes_on(small_disk, tmp_path):
    if not small_disk:
        pytest.skip("it needs the right to mount a file system")
    with Postgres() as cluster:
        shutil.chown(small_disk, cluster.folder.owner())
        with psycopg.connect(cluster.url(), autocommit=True) as connection:
            connection.execute(f"CREATE TABLESPACE small LOCATION '{small_disk}'")
            connection.execute("CREATE DATABASE small TABLESPACE small")
        with LiveServer(tmp_path, PEGWISE_DATABASE_URL=cluster.url("small")) as server:
            play_through(server, filled(small_disk))
