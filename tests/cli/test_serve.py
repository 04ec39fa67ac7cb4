import http.client
import os
import select
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tests.support.live_server import PEGWISE, LiveServer
from tests.support.player import problem_of


def refusal_of(server, *arguments):
    done = server.run("serve", *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_a_game_outlives_a_clean_stop(server):
    player = server.guest()
    game = player.guess(player.start(), "1122")
    assert server.stop() == 0
    assert "ERROR" not in server.log
    assert not list(server.data.glob("*-wal"))
    server.start()
    assert player.start() == game
    assert player.solve(game)["status"] == "won"


def test_what_only_a_real_server_shows(server):
    server.set_clock("2027-03-28T22:00:00Z")
    assert server.player().read("/site")["today"] == "2027-03-29"
    assert server.http.get(f"{server.url}/static/admin/css/base.css").status_code == 200

    def in_chunks(*chunks):
        bearer = {"Authorization": f"Bearer {server.guest().token}"}
        return server.http.post(f"{server.url}/api/v1/games", content=iter(chunks), headers=bearer)

    assert in_chunks(b'{"mode":', b'"solo"}').status_code == 201
    assert problem_of(in_chunks(b" " * 70_000)) == (413, "too_large")
    assert "cannot listen" in refusal_of(server, "--port", str(server.port))

    server.process.kill()
    with pytest.raises(httpx.TransportError):  # noqa: PT012
        for _ in range(200):
            server.http.get(f"{server.url}/healthz")
            time.sleep(0.05)


def test_two_servers_start_at_once_and_share_their_data(tmp_path, cluster):
    database = {"PEGWISE_DATABASE_URL": cluster.create_database()} if cluster else {}
    first, second = (LiveServer(tmp_path / name, workers=2, **database) for name in "ab")
    second.data = first.data
    try:
        with ThreadPoolExecutor() as pool:
            list(pool.map(LiveServer.start, [first, second]))
        player = first.guest()
        assert second.player(player.token).start() == player.start()
    finally:
        assert [first.stop(), second.stop()] == [0, 0]


def test_a_bad_setting_or_folder_gives_one_line(tmp_path):
    assert "PEGWISE_PASS" in refusal_of(LiveServer(tmp_path, PEGWISE_PASS="maybe"), "--port", "0")
    server = LiveServer(tmp_path)
    server.data.write_text("not a folder")
    assert "data folder" in refusal_of(server, "--port", "0")


def test_a_database_that_is_down_gives_one_line(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://pegwise:hunter2@127.0.0.1:{closed.getsockname()[1]}/pegwise"
        refusal = refusal_of(LiveServer(tmp_path, PEGWISE_DATABASE_URL=url), "--port", "0")
    assert "cannot use the database" in refusal
    assert "hunter2" not in refusal


def test_a_refusal_that_needs_no_body_leaves_the_connection_usable(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.putrequest("POST", "/api/v1/games")
    connection.putheader("Content-Length", "2")
    connection.endheaders()
    # The body comes late: after the answer, if the server gives one without it.
    select.select([connection.sock], [], [], 0.5)
    connection.send(b"{}")
    refusal = connection.getresponse()
    assert (refusal.status, refusal.will_close, bool(refusal.read())) == (401, False, True)
    connection.request("GET", "/healthz")
    assert connection.getresponse().status == 200
    connection.close()


def test_closing_the_terminal_stops_the_server_and_frees_its_port(tmp_path):
    # Whatever runs the tests may itself be under nohup.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        with LiveServer(tmp_path) as server:
            os.killpg(server.process.pid, signal.SIGHUP)
            assert server.process.wait(30) == 0
            with pytest.raises(httpx.ConnectError):
                server.guest()
    finally:
        signal.signal(signal.SIGHUP, before)
    assert "ERROR" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")
def test_under_nohup_it_outlives_the_terminal(tmp_path):
    with LiveServer(tmp_path, program=("nohup", *PEGWISE)) as server:
        player, worker = server.guest(), server.worker
        os.killpg(server.process.pid, signal.SIGHUP)
        for _ in range(10):
            player.solve(player.start())
        assert (server.process.poll(), server.worker) == (None, worker)


@pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")
def test_a_worker_is_spawned_as_on_windows_and_macos(server):
    assert "multiprocessing.spawn" in Path(f"/proc/{server.worker}/cmdline").read_text()
    player = server.guest()
    assert player.solve(player.start())["status"] == "won"
