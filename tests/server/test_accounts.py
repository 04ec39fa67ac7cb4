import json

import pytest
from django.apps import apps

from pegwise.server.accounts.personal_data import APPS
from pegwise.server.accounts.services import reset_password
from pegwise.server.players.models import Player
from pegwise.server.players.nicknames import find_player
from tests.support.duels import accept, invite
from tests.support.in_process import LocalPlayer, at_once
from tests.support.player import PASSWORD, body_of, problem_of

NEW = "nine violet harbours"
SIGNED_OUT = (401, "not_signed_in")


@pytest.fixture
def lucie(new_guest):
    player = new_guest()
    player.win()
    player.recovery_code = player.sign_up("Lucie")
    return player


def test_signing_in_twice_finds_everything_and_doubles_nothing(lucie, guest):
    assert not guest.read("/me")["has_progress"]
    guest.win(tries=2)
    assert guest.read("/me")["has_progress"]
    stale = LocalPlayer(guest.token)
    guest.sign_in("  LUCIE ").sign_in("lucie")
    assert problem_of(stale.get("/me")) == SIGNED_OUT
    for player in (lucie, guest, stale.sign_in("Lucie")):
        assert player.stats("played", "points", "streak") == (2, 410, 2)


@pytest.mark.parametrize(
    ("password", "rule"),
    [
        ("short", "too_short"),
        ("password", "too_common"),
        ("8405712936", "entirely_numeric"),
        ("constance9", "too_similar"),
    ],
)
def test_a_weak_password_names_its_rule(guest, password, rule):
    refusal = guest.post("/accounts", nickname="Constance", password=password)
    assert (problem_of(refusal), refusal.json()["rule"]) == ((422, "weak_password"), rule)
    assert guest.read("/me")["nickname"] is None


def test_wrong_credentials_all_read_alike(lucie, guest):
    guest.named("Gaston")
    for nickname, password in [("Lucie", NEW), ("Nobody", PASSWORD), ("Gaston", ""), ("", "")]:
        refusal = guest.post("/sessions", nickname=nickname, password=password)
        assert problem_of(refusal) == (401, "wrong_credentials")
    assert problem_of(guest.post("/accounts", nickname="lucie", password=NEW)) == (409, "nickname_taken")
    assert problem_of(lucie.post("/accounts", nickname="Again", password=NEW)) == (409, "already_an_account")
    assert problem_of(lucie.patch("/me", nickname=None)) == (422, "invalid_name")


def test_signing_out_here_or_everywhere(lucie):
    phone, tablet = (LocalPlayer().sign_in("Lucie") for _ in range(2))
    assert phone.delete("/sessions/current").status_code == 204
    assert [player.get("/me").status_code for player in (phone, tablet, lucie)] == [401, 200, 200]
    assert tablet.delete("/sessions").status_code == 204
    assert problem_of(lucie.get("/me")) == SIGNED_OUT


def test_a_new_password_ends_older_tokens(lucie):
    assert problem_of(lucie.post("/me/password", password=NEW, new_password=NEW)) == (403, "wrong_password")
    token = body_of(lucie.post("/me/password", password=PASSWORD, new_password=NEW), 201)["token"]
    assert problem_of(lucie.get("/me")) == SIGNED_OUT
    assert LocalPlayer(token).read("/me") == LocalPlayer().sign_in("Lucie", NEW).read("/me")


def test_a_recovery_code_works_once(lucie, nobody):
    def recover(code, password=NEW):
        return nobody.post("/recoveries", nickname="lucie", recovery_code=code, new_password=password)

    assert problem_of(recover(lucie.recovery_code, "short")) == (422, "weak_password")
    second = body_of(recover(f" {lucie.recovery_code.lower().replace('-', ' ')} "), 201)["recovery_code"]
    assert problem_of(lucie.get("/me")) == SIGNED_OUT
    third = body_of(lucie.sign_in("Lucie", NEW).post("/me/recovery-code", password=NEW))["recovery_code"]
    assert [recover(code).status_code for code in (lucie.recovery_code, second, third)] == [401, 401, 201]


def test_a_declined_merge_leaves_both_as_they_were(lucie, guest):
    guest.win()
    assert (
        LocalPlayer(guest.token).sign_in("Lucie", merge=False).stats("played")
        == guest.stats("played")
        == (1,)
    )


def test_an_invite_or_a_duel_with_no_row_is_not_merged_unasked(guest, new_guest):
    joiner, code = new_guest(), invite(guest)["invite"]
    assert guest.read("/me")["has_progress"]
    body_of(accept(joiner, code))
    assert joiner.read("/me")["has_progress"]


def test_two_sign_ins_at_once_merge_once(transactional_db, lucie, guest):
    guest.win()
    answers = at_once(*[lambda: guest.post("/sessions", nickname="Lucie", password=PASSWORD)] * 4)
    assert sum(body_of(answer)["merged"] for answer in answers) == 1
    assert lucie.stats("played") == (2,)


def test_the_export_holds_the_games_and_no_credential(lucie):
    playing = lucie.start()
    export = lucie.read("/me/export")
    assert (export["format"], export["version"], export["player"]["nickname"]) == (
        "pegwise-export",
        1,
        "Lucie",
    )
    assert playing | {"skill": None, "luck": None, "missed_win": None} in export["games"]
    assert [result["points"] for result in export["results"]] == [210]
    stored = Player.objects.get()
    for credential in (stored.password_hash, stored.recovery_digest, stored.token_set.get().digest):
        assert credential not in json.dumps(export)


def test_deletion_leaves_nothing(lucie, guest):
    lucie.win("daily-challenge")
    body_of(lucie.post("/groups", name="Family"))
    assert problem_of(lucie.delete("/me")) == (422, "password_required")
    assert problem_of(lucie.delete("/me", password=NEW)) == (403, "wrong_password")
    assert lucie.delete("/me", password=PASSWORD).status_code == 204
    daily = guest.named("Lucie").read("/leaderboards/daily")
    assert (daily["items"], daily["me"], daily["players"]) == ([], None, 0)
    assert guest.delete("/me").status_code == 204
    assert not any(link.related_model.objects.exists() for link in Player._meta.related_objects)


def test_every_app_that_refers_to_a_player_has_personal_data():
    # A round's entries go wherever their games do, and its owner exports them.
    holders = {f"pegwise.server.{app}" for app in (*APPS, "rounds")}
    for model in apps.get_models():
        if any(field.related_model is Player for field in model._meta.fields):
            assert model._meta.app_config.name in holders


@pytest.mark.parametrize("way_in", ["recovery", "reset"])
def test_a_recovery_or_the_hosts_reset_ends_the_wait(guest, nobody, configure, way_in):
    configure(rate_limits=True)
    code = guest.sign_up("Lucie")
    answers = [nobody.post("/sessions", nickname="Lucie", password="not it").status_code for _ in range(11)]
    assert answers[-2:] == [401, 429]
    if way_in == "reset":
        password = reset_password(find_player("Lucie"))
    else:
        password = PASSWORD
        body_of(nobody.post("/recoveries", nickname="lucie", recovery_code=code, new_password=password))
    nobody.sign_in("Lucie", password)
