"""PostgreSQL behind a real pgbouncer."""

import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.support.commands import refusal_of
from tests.support.live_server import LiveServer


@contextmanager
def pooled(cluster, mode, round_robin=0):
    """The address of a new database, through a pooler on a socket in the cluster's folder."""
    program, folder = shutil.which("pgbouncer"), cluster.folder
    if not program:
        pytest.skip("pgbouncer is not installed")
    (folder / "users").write_text('"postgres" ""\n')
    (folder / "pooler.ini").write_text(
        f"[databases]\n* = host={folder} user=postgres\n[pgbouncer]\nunix_socket_dir = {folder}\n"
        f"listen_port = 6432\nauth_type = trust\nauth_file = {folder}/users\n"
        f"pool_mode = {mode}\nserver_round_robin = {round_robin}\n"
    )
    with subprocess.Popen([program, "--quiet", folder / "pooler.ini"], user=folder.stat().st_uid) as pooler:
        try:
            while not (folder / ".s.PGSQL.6432").exists():
                assert pooler.poll() is None
                time.sleep(0.02)
            yield f"{cluster.create_database()}&port=6432"
        finally:
            pooler.terminate()


@pytest.mark.parametrize("round_robin", [0, 1])
def test_transaction_mode_is_refused_at_the_start(postgres, tmp_path, round_robin):
    with pooled(postgres, "transaction", round_robin) as url:
        server = LiveServer(tmp_path, PEGWISE_DATABASE_URL=url)
        assert "pooler in transaction mode" in refusal_of(server, "serve", "--port", "0")


def test_session_mode_serves(postgres, tmp_path):
    with pooled(postgres, "session") as url, LiveServer(tmp_path, PEGWISE_DATABASE_URL=url) as server:
        player = server.guest()
        assert player.solve(player.start())["status"] == "won"
