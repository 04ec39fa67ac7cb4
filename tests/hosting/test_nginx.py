"""Two servers on one PostgreSQL, behind a real nginx with the shipped configuration and TLS."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.duels import meet
from tests.support.events import EventStream, open_streams
from tests.support.live_server import LiveServer
from tests.support.player import Player, body_of
from tests.support.rooms import open_room

ROOT = Path(__file__).parents[2]
TOKEN = "sixteen-letters-or-more"


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


def site_for(folder, plain_port, tls_port, servers):
    """The shipped file, with only what a host would change, and on loopback."""
    site = (ROOT / "deploy/nginx.conf").read_text()
    for pattern, value in {
        r" *listen \[::\].*\n": "",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{tls_port}",
        "/etc/letsencrypt/live/pegwise.example.org": str(folder),
        r"server 127.0.0.1:8000(.*)": "".join(rf"server 127.0.0.1:{server.port}\1" for server in servers),
    }.items():
        site, changes = re.subn(pattern, value, site)
        assert changes, pattern
    return site


@contextmanager
def nginx(folder, site, url):
    """Gives a client that trusts its certificate."""
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=pegwise"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(
        ["openssl", *certificate.split(), *files.split()], cwd=folder, check=True, capture_output=True
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin:{ROOT}/.tools/nginx/bin")
    assert program, "nginx is missing: scripts/fetch-test-tools fetches it"
    process = subprocess.Popen([program, "-p", folder, "-c", folder / "nginx.conf"])
    try:
        while not (folder / "pid").exists():
            assert process.poll() is None
            time.sleep(0.02)
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=30) as client:
            yield client
    finally:
        process.terminate()
        process.wait()


def answered(server):
    """How many requests to the API it has answered."""
    page = server.http.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    return sum(map(float, re.findall(r'^pegwise_requests_total\{.*"/api/.*\} (.+)', page, re.MULTILINE)))


@contextmanager
def two_servers(tmp_path, postgres, plain_port, tls_port):
    url = f"https://127.0.0.1:{tls_port}"
    settings = {
        "PEGWISE_DATABASE_URL": postgres.create_database(),
        "PEGWISE_PUBLIC_URL": url,
        "PEGWISE_TRUSTED_PROXIES": "127.0.0.1",
        "PEGWISE_METRICS_TOKEN": TOKEN,
    }
    with (
        LiveServer(tmp_path / "first", **settings) as first,
        LiveServer(tmp_path / "second", **settings) as second,
        nginx(tmp_path, site_for(tmp_path, plain_port, tls_port, [first, second]), url) as client,
    ):
        yield first, second, client, url


def test_one_duel_with_requests_alternating_between_two_servers(tmp_path, postgres):
    (plain_port, tls_port), turns = free_ports(), []
    with two_servers(tmp_path, postgres, plain_port, tls_port) as (first, second, client, url):

        def send(method, path, content, headers):
            response = client.send(httpx.Request(method, url + path, content=content, headers=headers))
            turns.append(answered(first) - answered(second))
            return response

        ada, bea = Player(send).become_guest(), Player(send).become_guest()
        creator, joiner = meet(ada, bea)
        for side in (creator, joiner, joiner, creator):
            side.miss()
        creator.crack()
        joiner.miss().crack()
        assert creator.sees("status", "outcome", "points") == ("finished", "won", 213)
        assert joiner.sees("outcome", "opponent_rows") == ("lost", creator.game["rows"])
        assert (ada.stats("duel_wins", "points"), bea.stats("played", "points")) == ((1, 213), (1, 0))
        assert turns == [(1, 0)[turn % 2] for turn in range(len(turns))]

        page = {"Origin": url, "X-Requested-With": "pegwise"}
        cookie = client.post("/api/v1/guests", headers=page).headers["Set-Cookie"]
        assert "Secure" in cookie
        assert client.post("/api/v1/games", json={"mode": "solo"}, headers=page).status_code == 201
        assert client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 404
        moved = client.get(f"http://127.0.0.1:{plain_port}/play/solo")
        assert moved.headers["Location"] == "https://pegwise.example.org/play/solo"

        first.stop()
        assert [client.get("/api/v1/me").status_code for _ in range(4)] == [200] * 4


def test_one_room_on_two_servers_of_which_one_is_killed_in_mid_round(tmp_path, postgres):
    codes, killed = ["1111", "2222", "1122", "2211", "1212", "2121", "1221", "2112"], threading.Event()
    with two_servers(tmp_path, postgres, *free_ports()) as (*servers, client, url), ExitStack() as stack:

        def send(method, path, content, headers):
            return client.send(httpx.Request(method, url + path, content=content, headers=headers))

        def listen(member):
            """Their stream, and the server that holds it."""
            before = open_streams(servers[0])
            stream = stack.enter_context(EventStream(client, url, member.player))
            return stream, servers[open_streams(servers[0]) == before]

        def play(member):
            game = member.game
            for code in codes:
                if code == codes[-1]:
                    killed.wait(60)
                # As the page does, it sends a guess again until it is answered.
                while (answer := member.send(code, game)).status_code == 502:
                    pass
                game = body_of(answer)
            return game["rows"]

        host = open_room(Player(send).become_guest(), rounds=1)
        pupils = [host.admit(Player(send).become_guest(), name) for name in ("Ada", "Bea", "Cyd", "Dee")]
        (projector, doomed), *phones = map(listen, (host, *pupils))
        assert {server for _, server in phones} == set(servers)
        host.start()
        for stream in (projector, *(stream for stream, _ in phones)):
            assert stream.next_with("status")["status"] == "playing"
        for server in servers:
            server.advance_clock(seconds=3)

        with ThreadPoolExecutor(len(pupils)) as pool:
            playing = pool.map(play, pupils)
            assert projector.next() == ("room", {"code": host.code})
            doomed.kill()
            killed.set()
            rows = list(playing)
        assert [[row["code"] for row in each] for each in rows] == [codes] * len(pupils)
        assert [pupil.game["rows"] for pupil in pupils] == rows

        with pytest.raises(httpx.RemoteProtocolError):
            projector.next_with("status")
        projector = stack.enter_context(EventStream(client, url, host.player))
        assert [len(clues) for (clues,) in host.lists("clues")] == [len(codes)] * len(pupils)
        for pupil in pupils:
            pupil.crack()
        for stream in (projector, *(stream for stream, server in phones if server is not doomed)):
            assert stream.next_with("status")["status"] == "finished"
        assert host.sees("cracked") == (len(pupils),)
