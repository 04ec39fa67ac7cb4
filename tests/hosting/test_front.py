"""Stalled clients, slow jobs and odd headers, against a real server."""

import http.client
import re
import select
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
from filelock import FileLock

from pegwise.server.infra.limits.cpu_slots import SLOTS
from tests.hosting.tuning import eventually, tuned
from tests.support.duels import invite
from tests.support.player import PASSWORD, problem_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these look into /proc")

STALLED_POST = b"POST /api/v1/guests HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n"
DOWNLOAD = "/api/v1/groups/test/{}/standings.csv"
RULES = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}


@pytest.fixture(scope="module")
def patient(new_server):
    waits = (
        "infra.front.requests.BODY_SECONDS",
        "infra.front.answers.READER_SECONDS",
        "players.passwords._PATIENCE_SECONDS",
        "progress.solver_services.PATIENCE_SECONDS",
    )
    with new_server(**tuned(dict.fromkeys(waits, 600))) as server:
        yield server
    assert "ERROR" not in server.log.replace("ERROR The database failed: the connection is lost", "")


@contextmanager
def sent(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(request)
        yield connection


def answer_on(connection):
    answer = http.client.HTTPResponse(connection)
    answer.begin()
    return answer


def asking_for(path):
    return f"GET {path} HTTP/1.1\r\nHost: a\r\n\r\n".encode()


def spooled_files(server):
    targets = []
    for descriptor in Path(f"/proc/{server.worker}/fd").iterdir():
        with suppress(FileNotFoundError):
            targets.append(str(descriptor.readlink()))
    return [path for path in targets if path.startswith(str(server.data)) and path.endswith("(deleted)")]


def peak_megabytes(server):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.worker}/status").read_text())[1]) / 1024


def test_stalled_uploads_hold_up_nobody(patient):
    with ExitStack() as stack:
        stalled = [stack.enter_context(sent(patient, STALLED_POST)) for _ in range(20)]
        assert patient.http.get(f"{patient.url}/healthz").status_code == 200
        player = patient.guest()
        assert player.guess(player.start(), "1122")["rows"]
        assert select.select(stalled, [], [], 0)[0] == []
        stalled[0].sendall(b"{}")
        assert answer_on(stalled[0]).status == 201


@pytest.mark.parametrize("framing", ["Content-Length: 99\r\n", "Transfer-Encoding: chunked\r\n\r\nf"])
def test_a_request_that_is_cut_short_does_nothing(patient, framing):
    player = patient.guest()
    head = f"POST /api/v1/games HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {player.token}\r\n{framing}\r\n"
    with sent(patient, head.encode() + b'{"mode":"solo"}\r\n') as connection:
        connection.shutdown(socket.SHUT_WR)
        assert not connection.recv(12).endswith(b"201")
    assert player.post("/games", mode="solo").status_code == 201


def test_whatever_stalls_times_out(new_server):
    waits = {
        "infra.front.requests.BODY_SECONDS": 0.2,
        "infra.front.answers.READER_SECONDS": 0.2,
        "runner.HEAD_SECONDS": 2,
    }
    with new_server(**tuned(waits)) as server, ExitStack() as stack:
        body, head, reader = (
            stack.enter_context(sent(server, request))
            for request in (STALLED_POST, STALLED_POST[:30], asking_for(DOWNLOAD.format(30)))
        )
        refusal = answer_on(body)
        assert (refusal.status, refusal.headers["X-Content-Type-Options"]) == (408, "nosniff")
        assert b'"request_timeout"' in refusal.read()
        assert body.recv(1) == head.recv(1) == b""
        download = answer_on(reader)
        eventually(lambda: not spooled_files(server))
        with pytest.raises(http.client.IncompleteRead):
            download.read()


@pytest.mark.parametrize("work", ["hashing", "solver"])
def test_a_crowd_that_waits_for_slow_work_holds_up_no_guess(patient, work):
    def ask(number):
        if work == "hashing":
            return crowd[number].post("/accounts", nickname=f"Pupil {'abcdefgh'[number]}", password=PASSWORD)
        return crowd[number].post("/solver/advice", rules=RULES, rows=[])

    player, *crowd = (patient.guest() for _ in range(9))
    with ThreadPoolExecutor(len(crowd)) as pool:
        # With every seat taken, as by another worker, the work lasts for as long as this block.
        with ExitStack() as seats:
            for number in range(SLOTS):
                seats.enter_context(FileLock(patient.data / f"{work}-{number}.lock"))
            answers = [pool.submit(ask, number) for number in range(len(crowd))]
            for _ in range(5):
                assert player.solve(player.start())["status"] == "won"
            assert not any(answer.done() for answer in answers)
        assert all(answer.result().is_success for answer in answers)


def test_readers_who_stall_or_vanish_hold_no_thread_and_little_memory(patient):
    whole = patient.http.get(patient.url + DOWNLOAD.format(2))
    assert (whole.content, whole.headers["Content-Length"]) == (b"\1" * 2**20 + b"\2" * 2**20, str(2**21))
    Path(f"/proc/{patient.worker}/clear_refs").write_text("5")
    before = peak_megabytes(patient)
    with ExitStack() as stack:
        readers = [stack.enter_context(sent(patient, asking_for(DOWNLOAD.format(30)))) for _ in range(5)]
        assert [reader.recv(12) for reader in readers] == [b"HTTP/1.1 200"] * 5
        assert patient.guest().get("/me/export").status_code == 200
        assert len(spooled_files(patient)) == 5
        assert peak_megabytes(patient) - before < 30
    eventually(lambda: not spooled_files(patient))


def test_a_download_that_fails_midway_is_a_problem_and_no_half_file(patient):
    assert problem_of(patient.http.get(f"{patient.url}{DOWNLOAD.format(2)}?fails=1")) == (503, "unavailable")
    assert not spooled_files(patient)


@pytest.mark.parametrize(
    ("query", "headers", "refusal"),
    [
        ("", {"Content-Type": 'a/b; x="' + ";" * 60_000}, (431, "too_large")),
        ("", {"Content-Type": "a/b; x*=bad''%ff"}, (400, "bad_request")),
        ("", {"Cookie": "a" * 20_000}, (431, "too_large")),
        ("&".join("a" * 2000), {}, (414, "too_large")),
        ("a" * 10_000, {}, (414, "too_large")),
    ],
    ids=["semicolons", "encoded parameter", "long header", "many fields", "long address"],
)
def test_a_head_past_its_limits_is_refused(patient, query, headers, refusal):
    player = patient.guest()
    for path in ("/api/v1/games", "/admin/login/", "/rules"):
        headers = headers | {"Authorization": f"Bearer {player.token}"}
        assert problem_of(patient.http.get(f"{patient.url}{path}?{query}", headers=headers)) == refusal


def test_a_malformed_host_is_refused_and_stays_out_of_the_log(patient):
    player, host = patient.guest(), {"Host": "no such;host"}
    duel = invite(player)
    assert problem_of(player.request("GET", f"/duels/{duel['id']}/qr.svg", None, host)) == (
        400,
        "bad_request",
    )
    assert patient.http.get(f"{patient.url}/admin/login/", headers=host).status_code == 400
    assert "no such" not in patient.log


@pytest.mark.parametrize("charset", ["utf-8", "ISO-8859-1", "rot13", "hex", "utf-16", "idna", "none"])
def test_a_charset_changes_nothing(patient, charset):
    player, headers = patient.guest(), {"Content-Type": f"application/json; charset={charset}"}
    assert player.request("POST", "/games", {"mode": "solo"}, headers).status_code == 201
    assert len(player.request("GET", "/games?status=playing", None, headers).json()["items"]) == 1


def test_the_cookie_is_found_among_those_of_other_programs(patient):
    ours = patient.player().post("/guests").headers["Set-Cookie"].partition(";")[0]
    cookies = [("Cookie", 'other="' + '\\"' * 4000 + '"'), ("Cookie", ours), ("Cookie", "last=1")]
    assert patient.http.get(f"{patient.url}/api/v1/me", headers=cookies).status_code == 200


def test_a_worker_keeps_seven_connections_and_no_lock_holds_them_for_ever(ready_on):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND application_name != 'test'"
    with ready_on("postgres", **tuned({"infra.database.connection.WRITER_PATIENCE_SECONDS": 1})) as server:
        player, url = server.guest(), server.environment["PEGWISE_DATABASE_URL"]
        with psycopg.connect(url, application_name="test") as test, ThreadPoolExecutor(9) as pool:

            def connections():
                test.rollback()
                return {pid for (pid,) in test.execute(f"SELECT pid {others}")}

            paths = ["/me"] * 8 + ["/me/export"]
            test.execute("LOCK TABLE players_token")
            assert {problem_of(answer) for answer in pool.map(player.get, paths)} == {(503, "unavailable")}
            eventually(lambda: len(connections()) >= 7)
            first = connections()
            assert {answer.status_code for answer in pool.map(player.get, paths * 4)} == {200}
            assert (len(first), connections()) == (7, first)
