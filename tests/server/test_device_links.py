import pytest
from django.test import Client

from pegwise.server.players.models import DeviceLink
from tests.support.in_process import LocalPlayer, at_once
from tests.support.player import PASSWORD, body_of, problem_of
from tests.support.sweeping import sweep

UNKNOWN = (404, "unknown_link")
RECORDS = {"records": {"classic": {"tries": 3}}}


def link_of(player, **body):
    return body_of(player.post("/me/device-links", **body), 201)["code"]


def use(code, headers=None):
    return LocalPlayer().request("POST", f"/device-links/{code}/sessions", None, headers)


@pytest.mark.parametrize("has_account", [False, True])
def test_a_link_shows_its_player_then_makes_a_device_them_once(guest, nobody, has_account):
    guest.named("Lucie").win()
    if has_account:
        guest.sign_up("Lucie")
    code = link_of(guest, storage=RECORDS)
    assert Client().get(f"/link/{code}", headers={"User-Agent": "WhatsApp preview bot"}).status_code == 200
    shown = nobody.read(f"/device-links/{code[:4].lower()}-{code[4:]}")
    assert (len(code), shown["nickname"], shown["played"], shown["storage"]) == (8, "Lucie", 1, RECORDS)
    assert code not in str(list(DeviceLink.objects.values()))
    assert LocalPlayer(body_of(use(code), 201)["token"]).read("/me") == guest.read("/me")
    assert (problem_of(use(code)), DeviceLink.objects.count()) == (UNKNOWN, 0)


def test_a_link_lasts_five_minutes_and_is_then_deleted(transactional_db, guest, nobody, clock):
    code = link_of(guest, storage=RECORDS)
    clock.advance(minutes=5, seconds=-1)
    assert (
        guest.read("/me/export")["device_links"][0]["storage"]
        == nobody.read(f"/device-links/{code}")["storage"]
    )
    clock.advance(seconds=1)
    assert problem_of(use(code)) == problem_of(nobody.get(f"/device-links/{code}")) == UNKNOWN
    sweep()
    assert not DeviceLink.objects.exists()


@pytest.mark.parametrize(
    "end",
    [
        link_of,
        lambda player: player.delete("/me/device-links"),
        lambda player: player.delete("/sessions/current"),
        lambda player: player.post("/me/password", password=PASSWORD, new_password="nine quiet harbours"),
        lambda player: player.delete("/me", password=PASSWORD),
    ],
    ids=["another link", "cancelling", "signing out", "a new password", "deletion"],
)
def test_what_ends_a_link(guest, end):
    guest.sign_up("Lucie")
    code = link_of(guest)
    end(guest)
    assert problem_of(use(code)) == UNKNOWN


def test_a_retry_gets_in_until_the_player_signs_out_everywhere(guest, clock):
    guest.sign_up("Lucie")
    code, key = link_of(guest), {"Idempotency-Key": "one"}
    assert [use(code, key).status_code for _ in range(2)] == [201, 201]
    assert problem_of(use(code, {"Idempotency-Key": "another"})) == UNKNOWN
    clock.advance(seconds=1)
    guest.delete("/sessions")
    guest.sign_in("Lucie")
    assert problem_of(use(code, key)) == UNKNOWN


def test_of_devices_that_come_together_one_gets_in(transactional_db, guest):
    code = link_of(guest)
    assert sorted(answer.status_code for answer in at_once(*[lambda: use(code)] * 4)) == [201, 404, 404, 404]


def test_storage_has_a_limit(guest):
    link_of(guest, storage={"a": "x" * 65_000})
    assert problem_of(guest.post("/me/device-links", storage={"a": "x" * 65_536})) == (413, "too_large")


def test_guests_wait_in_turn_on_a_device_and_none_is_lost(new_guest):
    first, linked, account = (new_guest() for _ in range(3))
    for player in (first, linked):
        player.win()
    account.sign_up("Lucie")
    browser = Client(headers={"X-Requested-With": "pegwise"})
    browser.cookies["pegwise"] = first.token

    def waiting():
        return browser.get("/api/v1/me/waiting-guest").json()["id"]

    browser.post(f"/api/v1/device-links/{link_of(first)}/sessions")
    assert waiting() is None
    browser.post(f"/api/v1/device-links/{link_of(linked)}/sessions")
    assert waiting() == first.read("/me")["id"]
    browser.post(
        "/api/v1/sessions", {"nickname": "Lucie", "password": PASSWORD, "merge": False}, "application/json"
    )
    assert waiting() == linked.read("/me")["id"]
    browser.delete("/api/v1/sessions/current")
    assert waiting() == first.read("/me")["id"]
    assert browser.post("/api/v1/me/waiting-guest/merge").status_code == 204
    assert (linked.stats("played"), waiting(), first.get("/me").status_code) == ((2,), None, 401)
