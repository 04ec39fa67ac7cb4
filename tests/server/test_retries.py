"""Every change, sent twice with one key. A new route that changes something fails here until it is listed."""

import re
from string import Template

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client

from pegwise.server.api import api
from pegwise.server.players.receipts.models import Receipt
from pegwise.server.players.receipts.services import Change
from tests.server.test_access import content_of
from tests.support.in_process import LocalPlayer, at_once
from tests.support.player import PASSWORD, body_of, problem_of
from tests.support.push import A_PUSH_ADDRESS, A_SUBSCRIPTION
from tests.support.sweeping import sweep

KEY = {"Idempotency-Key": "0b9d4c52-6a0e-4c0b-9f55-3d1c8f7e2a61"}
NEW_PASSWORD = "nine quiet harbours"
RULES = {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}
SECRET, CONFIRMED = {"secret": "1234"}, {"password": PASSWORD}
OFFLINE_GAME = {"id": "00000000-0000-4000-8000-000000000001", "secret": "1234", "guesses": ["1234"]}
RECOVERY = {"nickname": "The Owner", "recovery_code": "$recovery", "new_password": NEW_PASSWORD}

# The sender is the owner of what the path names, a guest who has won a game, a pupil, or nobody.
CHANGES = [
    ("nobody", "POST /guests", None),
    ("guest", "POST /accounts", {"nickname": "Newcomer", **CONFIRMED}),
    ("guest", "POST /sessions", {"nickname": "The Owner", **CONFIRMED}),
    ("nobody", "POST /recoveries", RECOVERY),
    ("nobody", "DELETE /sessions/ended", None),
    ("owner", "DELETE /sessions", None),
    ("owner", "DELETE /sessions/current", None),
    ("owner", "PATCH /me", {"region": "FR"}),
    ("owner", "DELETE /me", CONFIRMED),
    ("owner", "POST /me/password", {"new_password": NEW_PASSWORD, **CONFIRMED}),
    ("owner", "POST /me/recovery-code", CONFIRMED),
    ("owner", "POST /me/waiting-guest/merge", None),
    ("owner", "POST /me/vouchers", {"code": "$voucher"}),
    ("owner", "POST /me/offline-games", {"games": [OFFLINE_GAME | {"finished_at": "2027-01-01T10:00:00Z"}]}),
    ("owner", "POST /me/notices/$notice/reading", None),
    ("owner", "POST /me/notices/$notice/appeal", {"text": "No"}),
    ("owner", "POST /reports", {"kind": "problem", "text": "It hums."}),
    ("owner", "POST /games", {"mode": "custom", "rules": RULES}),
    ("owner", "POST /games/$game/guesses", {"number": 1, "code": "1122"}),
    ("owner", "POST /games/$game/resignation", None),
    ("owner", "POST /duels", {"opponent": "easy", **SECRET}),
    ("owner", "POST /duels", {"opponent": "online", **SECRET}),
    ("owner", "POST /duels", {"opponent": "online", "challenge": "$handle", **SECRET}),
    ("owner", "POST /players/$handle/block", None),
    ("owner", "PUT /me/challenges", {"accepted": False}),
    ("owner", "DELETE /duels/$waiting", None),
    ("owner", "POST /duels/$duel/rematch", SECRET),
    ("owner", "POST /duels/$duel/block", None),
    ("owner", "POST /me/alerts/seen", {"ids": []}),
    ("owner", "PUT /me/push", A_SUBSCRIPTION),
    ("owner", "PATCH /me/push", A_PUSH_ADDRESS),
    ("owner", "DELETE /me/push", None),
    ("owner", "DELETE /me/blocks/$block", None),
    ("owner", "POST /invites/$invite/acceptance", SECRET),
    ("owner", "POST /groups", {"name": "New"}),
    ("owner", "PATCH /groups/$group", {"name": "New"}),
    ("owner", "POST /groups/$group/code", None),
    ("owner", "POST /groups/$other_group/members", None),
    ("owner", "DELETE /groups/$group/members/me", None),
    ("owner", "DELETE /groups/$group/members/$member", None),
    ("owner", "POST /rooms", {"rounds": 1}),
    ("owner", "PATCH /rooms/$lobby", {"rounds": 1}),
    ("owner", "POST /rooms/$other_room/players", {"name": "Ada"}),
    ("owner", "PATCH /rooms/$lobby/players/$seat", {"name": "Ada"}),
    ("owner", "DELETE /rooms/$lobby/players/$seat", None),
    ("owner", "DELETE /rooms/$playing", None),
    ("owner", "DELETE /rooms/$lobby/players/$seat/bar", None),
    ("owner", "POST /rooms/$lobby/rounds", {"number": 1}),
    ("owner", "POST /rooms/$playing/rounds/1/end", None),
    ("owner", "POST /rooms/$between/finish", None),
    ("owner", "POST /rooms/$between/successor", None),
    ("owner", "PUT /rooms/$playing/rounds/1/pause", None),
    ("owner", "DELETE /rooms/$playing/rounds/1/pause", None),
    ("owner", "POST /rooms/$lobby/players/$seat/handover", {"to": "#second_seat"}),
    ("pupil", "POST /sets/$homework/games", {"number": 1}),
    ("owner", "POST /classes", {"name": "6B", "pupils": ["Zoé"]}),
    ("owner", "PATCH /classes/$class", {"name": "6C"}),
    ("owner", "DELETE /classes/$class", None),
    ("owner", "POST /classes/$class/pupils", {"pupils": ["Zoé"]}),
    ("owner", "PATCH /classes/$class/pupils/$pupil", {"name": "Zoé"}),
    ("owner", "DELETE /classes/$class/pupils/$pupil", None),
    ("owner", "POST /classes/$class/pupils/$pupil/card", None),
    ("owner", "POST /classes/$class/lessons", None),
    ("owner", "POST /classes/$class/homework", {"rules": RULES, "codes": 1, "due": "$due"}),
    ("owner", "PATCH /classes/$class/homework/$homework", {"due": "$due"}),
    ("owner", "DELETE /classes/$class/homework/$homework", None),
    ("nobody", "POST /pupil-sessions", {"card": "$card"}),
    ("pupil", "PATCH /pupil-sessions/current", {"own_device": False}),
    ("nobody", "POST /rooms/$lesson/names/$free_name/sessions", None),
    ("owner", "POST /me/device-links", None),
    ("owner", "DELETE /me/device-links", None),
    ("nobody", "POST /device-links/$link/sessions", None),
    ("owner", "POST /races/invites", None),
    ("owner", "POST /races/invites/$race_invite/queue", None),
    ("owner", "DELETE /races/invites/$race_invite", None),
    ("owner", "POST /races/queue", None),
    ("owner", "DELETE /races/queue", None),
    ("owner", "POST /races/computer", None),
    ("owner", "POST /races/$race/again", None),
    ("owner", "POST /solver/advice", {"rules": RULES, "rows": []}),
    ("owner", "POST /me/missed-wins/$missed/answer", {"code": "$missed_code"}),
    ("nobody", "POST /solver/summaries", {"rules": RULES, "guesses": ["1234"], **SECRET}),
    ("owner", "POST /solver/reviews", {"rules": RULES, "guesses": ["1234"], **SECRET}),
]
CREDENTIALS = ("token", "recovery_code")


def stored():
    """Every row, but for what a retry may touch: credentials, and counts against limits."""
    apart = ("players.Token", "players.DeviceLink", "receipts.Receipt", "limits.Counter")
    return {
        model._meta.label: [row | {"recovery_digest": ""} for row in model.objects.order_by("pk").values()]
        for model in apps.get_models()
        if model._meta.label not in apart and model._meta.app_label not in ("auth", "contenttypes")
    }


def without_credentials(response):
    answer = response.json() if response.content else {}
    # A device link's code is a credential too.
    hidden = (*CREDENTIALS, *(("code", "url", "qr_code") if "qr_code" in answer else ()))
    return response.status_code, {name: name in hidden or value for name, value in answer.items()}


def check_credentials(answer):
    if "token" in answer:
        assert LocalPlayer(answer["token"]).get("/me").status_code == 200
    if "recovery_code" in answer:
        nickname = LocalPlayer(answer["token"]).read("/me")["nickname"] if "token" in answer else "The Owner"
        recovery = {"nickname": nickname, "recovery_code": answer["recovery_code"], "new_password": PASSWORD}
        body_of(LocalPlayer().post("/recoveries", **recovery))


@pytest.mark.slow
def test_every_change_sent_twice_with_one_key_acts_once_and_succeeds_twice(world, guest):
    guest.win()
    assert world.owner.request("PUT", "/me/push", A_SUBSCRIPTION).status_code == 204
    senders, walked = {"owner": world.owner, "guest": guest, "nobody": LocalPlayer()}, set()
    senders["pupil"] = world.classroom.sign_in("Emma")
    for sender, route, body in CHANGES:
        method, path = Template(route).substitute(world.names).split()
        content = content_of(body, world)
        with transaction.atomic():
            first = senders[sender].request(method, path, content, KEY)
            assert first.status_code < 300, (route, first.content)
            after_first = stored()
            second = senders[sender].request(method, path, content, KEY)
            assert without_credentials(second) == without_credentials(first), route
            assert stored() == after_first, route
            check_credentials(second.json() if second.content else {})
            transaction.set_rollback(True)
        walked.add((method.lower(), re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", f"/{first.resolver_match.route}")))
    paths = api.get_openapi_schema()["paths"]
    assert walked == {(method, path) for path in paths for method in paths[path] if method != "get"}


def create_group(player, name="Ours", key=KEY):
    return player.request("POST", "/groups", {"name": name}, key)


def test_without_a_key_a_change_sent_twice_acts_twice(guest):
    assert len({body_of(create_group(guest, key={}))["code"] for _ in range(2)}) == 2
    assert not Receipt.objects.exists()


def test_a_key_is_its_senders_own(new_guest):
    assert len({body_of(create_group(new_guest()))["code"] for _ in range(2)}) == 2


def test_a_key_serves_one_request(guest):
    create_group(guest)
    assert problem_of(create_group(guest, "Others")) == (422, "key_reused")


@pytest.mark.parametrize("key", ["", "x" * 256, "clé"])
def test_a_malformed_key_is_refused_by_name(guest, key):
    refusal = create_group(guest, key={"Idempotency-Key": key})
    assert (refusal.status_code, refusal.json()["field"]) == (422, "Idempotency-Key")
    assert guest.read("/groups")["items"] == []


def test_a_refusal_is_not_replayed_and_still_counts_against_its_limit(guest, configure):
    configure(rate_limits=True)
    answers = [guest.request("POST", "/me/vouchers", {"code": "WRONG"}, KEY).status_code for _ in range(21)]
    assert answers == [404] * 20 + [429]


def test_a_receipt_lasts_an_hour(transactional_db, guest, clock):
    code = body_of(create_group(guest))["code"]
    clock.advance(minutes=59)
    sweep()
    assert body_of(create_group(guest))["code"] == code
    clock.advance(minutes=1)
    sweep()
    assert not Receipt.objects.exists()


def test_a_change_whose_receipt_cannot_be_written_is_undone(guest, monkeypatch):
    monkeypatch.setattr(Change, "record", lambda *_, **__: 1 / 0)
    assert create_group(guest).status_code == 500
    assert guest.read("/groups")["items"] == []


def test_twins_that_arrive_together_act_once_and_all_succeed(transactional_db, new_guest):
    player, host = new_guest(), new_guest()
    invite = body_of(host.post("/duels", opponent="online", **SECRET))["invite"]
    for path, body, same in [
        ("/guests", None, None),
        ("/groups", {"name": "Ours"}, "code"),
        (f"/invites/{invite}/acceptance", SECRET, "id"),
        ("/accounts", {"nickname": "Twin", **CONFIRMED}, "token"),
    ]:
        key = {"Idempotency-Key": path}
        answers = at_once(*[lambda: player.request("POST", path, body, key)] * 4)  # noqa: B023
        assert len({body_of(answer, 201).get(same) for answer in answers}) == 1, path
    assert len(player.read("/groups")["items"]) == 1
    assert apps.get_model("players.Player").objects.count() == 3
    farewells = at_once(*[lambda: player.request("DELETE", "/me", CONFIRMED, KEY)] * 4)
    assert [answer.status_code for answer in farewells] == [204] * 4


def test_a_key_alone_gives_no_credentials_and_none_is_stored(guest, nobody):
    account = {"nickname": "Keyed", **CONFIRMED}
    code = body_of(guest.request("POST", "/accounts", account, KEY))["recovery_code"]
    assert guest.request("POST", "/accounts", account | {"password": NEW_PASSWORD}, KEY).status_code == 409

    recovery = {"nickname": "Keyed", "recovery_code": code, "new_password": NEW_PASSWORD}
    recovered = body_of(nobody.request("POST", "/recoveries", recovery, KEY))
    thief = nobody.request("POST", "/recoveries", recovery | {"new_password": "some other words"}, KEY)
    assert problem_of(thief) == (401, "wrong_recovery_code")

    owner, change = LocalPlayer(recovered["token"]), {"password": NEW_PASSWORD, "new_password": PASSWORD}
    token = body_of(owner.request("POST", "/me/password", change, KEY))["token"]
    thief = owner.request("POST", "/me/password", change | {"new_password": "some other words"}, KEY)
    assert problem_of(thief) == (403, "wrong_password")
    assert problem_of(owner.request("GET", "/me", None, KEY)) == (401, "not_signed_in")
    assert problem_of(nobody.request("POST", "/recoveries", recovery, KEY)) == (401, "wrong_recovery_code")

    kept = str(list(Receipt.objects.values()))
    assert [secret for secret in (token, *recovered.values(), *KEY.values()) if secret in kept] == []


def test_a_retry_whose_new_cookie_has_arrived_spares_the_guest_who_waited(new_guest):
    new_guest().sign_up("Leaver")
    waiting, browser = new_guest(), Client(headers={"X-Requested-With": "pegwise"})
    browser.cookies["pegwise"] = waiting.token
    browser.post("/api/v1/sessions", {"nickname": "Leaver", "merge": False, **CONFIRMED}, "application/json")
    for _ in range(2):
        assert browser.delete("/api/v1/me", CONFIRMED, "application/json", headers=KEY).status_code == 204
        assert browser.get("/api/v1/me").json()["id"] == waiting.read("/me")["id"]
