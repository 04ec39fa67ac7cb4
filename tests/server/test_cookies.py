from ipaddress import ip_network

import pytest
from django.test import Client, RequestFactory

from pegwise.server.infra.http.middleware import forwarded_headers
from pegwise.server.players.models import Player, Token
from tests.support.in_process import LocalPlayer
from tests.support.player import PASSWORD, problem_of

PAGE = {"X-Requested-With": "pegwise", "Origin": "http://192.168.1.20:8000"}


@pytest.fixture
def browser(db):
    browser = Client(headers={"Host": "192.168.1.20:8000"})
    browser.token = browser.post("/api/v1/guests", headers=PAGE).json()["token"]
    return browser


def start(browser, headers):
    return browser.post("/api/v1/games", {"mode": "solo"}, "application/json", headers=headers)


def test_the_cookie_alone_brings_a_guest_back_and_is_renewed(browser, clock):
    cookie = browser.cookies["pegwise"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    LocalPlayer(browser.token).win()
    assert not browser.get("/api/v1/me").cookies
    clock.advance(days=8)
    answer = browser.get("/api/v1/me/stats")
    assert (answer.json()["wins"], answer.cookies["pegwise"]["max-age"]) == (1, 400 * 86400)
    assert start(browser, PAGE).status_code == 201


@pytest.mark.parametrize("headers", [{}, PAGE | {"Origin": "http://192.168.1.20"}, PAGE | {"Origin": "null"}])
def test_another_site_cannot_use_the_cookie(browser, headers):
    assert problem_of(start(browser, headers)) == (403, "csrf")


@pytest.mark.parametrize("path", ["/guests", "/sessions", "/recoveries"])
def test_a_route_with_no_token_refuses_a_foreign_origin(nobody, path):
    assert problem_of(nobody.request("POST", path, headers={"Origin": "https://other.test"})) == (403, "csrf")


def test_a_bearer_token_wins_over_the_cookie(browser, guest):
    assert start(browser, {"Authorization": f"bearer {guest.token}"}).json() == guest.start()
    assert problem_of(start(browser, PAGE | {"Authorization": "Bearer stale"})) == (401, "not_signed_in")
    assert not Token.objects.filter(pk=guest.token).exists()


def test_signing_out_clears_the_cookie(browser):
    assert browser.delete("/api/v1/sessions/current", headers=PAGE).cookies["pegwise"]["max-age"] == 0
    assert problem_of(start(browser, {})) == (401, "not_signed_in")


def sign_in(browser, **options):
    body = {"nickname": "Lucie", "password": PASSWORD, **options}
    return browser.post("/api/v1/sessions", body, "application/json", headers=PAGE).json()


def who(browser):
    return browser.get("/api/v1/me").json().get("id")


def test_a_guest_who_is_not_merged_waits_as_long_as_the_account_stays(browser, guest, clock):
    guest.sign_up("Lucie")
    LocalPlayer(browser.token).win()
    waiting = who(browser)
    sign_in(browser, merge=False)
    clock.advance(days=300)
    answer = browser.get("/api/v1/me/waiting-guest")
    assert (answer.json()["id"], answer.json()["guest"]["games"]) == (waiting, 1)
    assert (answer.cookies["pegwise-guest"]["max-age"], answer.cookies["pegwise-guest"]["httponly"]) == (
        400 * 86400,
        True,
    )
    browser.delete("/api/v1/sessions/ended", headers=PAGE)
    assert who(browser) == guest.read("/me")["id"]
    browser.delete("/api/v1/sessions/current", headers=PAGE)
    assert who(browser) == waiting


def test_a_waiting_guest_is_merged_once_and_then_nobody_waits(browser, guest):
    guest.sign_up("Lucie")
    LocalPlayer(browser.token).win()
    sign_in(browser, merge=False)
    for _ in range(2):
        assert browser.post("/api/v1/me/waiting-guest/merge", headers=PAGE).status_code == 204
    assert guest.stats("wins") == (1,)
    browser.delete("/api/v1/sessions/current", headers=PAGE)
    assert who(browser) is None


def test_a_session_that_ended_is_told_from_none_at_all(browser, nobody):
    LocalPlayer(browser.token).delete("/sessions")
    assert browser.get("/api/v1/me").json()["rule"] == "ended"
    assert "rule" not in nobody.get("/me").json()


def test_another_host_name_is_redirected_before_any_guest_is_made(client, db, configure):
    configure(public_url="https://play.test")
    assert client.get("/play/solo?lang=fr")["Location"] == "https://play.test/play/solo?lang=fr"
    assert client.post("/api/v1/guests").status_code == 307
    assert client.get("/healthz").status_code == 200
    assert not Player.objects.exists()
    made = client.post("/api/v1/guests", headers={"Host": "Play.test", "Origin": "https://play.test"})
    assert made.cookies["pegwise"]["secure"]


@pytest.mark.parametrize(
    ("peer", "seen"), [("10.0.0.1", ("203.0.113.7", True)), ("10.1.0.1", ("10.1.0.1", False))]
)
def test_forwarded_headers_count_only_from_a_named_proxy(configure, peer, seen):
    configure(trusted_proxies=(ip_network("10.0.0.0/24"),))
    headers = {"X-Forwarded-For": "198.51.100.1, 203.0.113.7, 10.0.0.2", "X-Forwarded-Proto": "https"}
    handle = forwarded_headers(lambda request: (request.META["REMOTE_ADDR"], request.is_secure()))
    assert handle(RequestFactory().get("/", REMOTE_ADDR=peer, headers=headers)) == seen
