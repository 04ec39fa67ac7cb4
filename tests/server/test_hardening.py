"""Headers, cookies, the log, and the cap on bodies."""

import logging
import socket

import pytest
from django.test import Client

from pegwise.server.infra.http.logs import DiscreetFormatter
from tests.support.in_process import secret_of
from tests.support.player import body_of


@pytest.mark.parametrize("path", ["/", "/play/solo", "/nowhere", "/admin/login/"])
def test_every_page_forbids_inline_code_other_hosts_and_frames(db, path):
    policy = Client().get(path)["Content-Security-Policy"]
    assert {"default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/api/v1/site", "/api/v1/me"])
def test_an_answer_in_json_may_load_nothing(db, path):
    assert Client().get(path)["Content-Security-Policy"] == "default-src 'none'; frame-ancestors 'none'"


def test_the_log_holds_no_token_password_code_or_secret(guest, monkeypatch, caplog):
    code = body_of(guest.post("/groups", name="Class"))["code"]
    private = [guest.token, code, "a password", f"secret {secret_of(guest.start())}"]

    def fail(*_):
        try:
            raise KeyError(private)
        except KeyError as error:
            raise ValueError(private) from error

    monkeypatch.setattr("pegwise.server.groups.services.find", fail)
    assert guest.get(f"/groups/{code}").status_code == 500
    formatter = next(h.formatter for h in logging.root.handlers if isinstance(h.formatter, DiscreetFormatter))
    # The tests' own handlers have already cached the whole traceback on the record.
    caplog.records[0].exc_text = None
    logged = formatter.format(caplog.records[0])
    assert all(
        part in logged for part in ("GET /api/v1/groups/<code> failed", "in fail", "KeyError", "ValueError")
    )
    assert [value for value in private if value in logged] == []


def test_under_https_every_cookie_is_secure_and_a_large_body_is_refused_unread(new_server):
    with new_server(PEGWISE_PUBLIC_URL="https://127.0.0.1") as server:
        password = server.run("moderator", "morgan").stdout.strip()
        form = server.http.get(f"{server.url}/admin/login/")
        token = form.headers["Set-Cookie"].split(";")[0].partition("=")[2]
        login = {"username": "morgan", "password": password, "csrfmiddlewaretoken": token}
        signed_in = server.http.post(form.url, data=login, headers={"Cookie": f"csrftoken={token}"})
        guest = server.player().post("/guests")
        cookies = [
            cookie for answer in (signed_in, guest) for cookie in answer.headers.get_list("Set-Cookie")
        ]
        assert sorted(cookie.partition("=")[0] for cookie in cookies) == ["csrftoken", "pegwise", "sessionid"]
        assert all({"HttpOnly", "Secure", "SameSite=Lax"} <= set(cookie.split("; ")) for cookie in cookies)
        assert guest.headers["Strict-Transport-Security"] == "max-age=31536000"

        # Neither body ever ends, so an answer shows that the server did not wait for it.
        for rest in (
            b"Content-Length: 1000000000\r\n\r\n{",
            b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + b" " * 70_000,
        ):
            with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
                connection.sendall(b"POST /api/v1/sessions HTTP/1.1\r\nHost: 127.0.0.1\r\n" + rest)
                assert connection.recv(12) == b"HTTP/1.1 413"
        assert password not in server.log
