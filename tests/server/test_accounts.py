import json

import pytest
from django.apps import apps

from pegwise.server.accounts.holdings import HOLDINGS
from pegwise.server.passes.models import Voucher
from pegwise.server.passes.services import issue_voucher
from pegwise.server.players.models import Player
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
    guest.named("Guest")
    for nickname, password in [("Lucie", NEW), ("Nobody", PASSWORD), ("Guest", ""), ("", "")]:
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


def test_what_a_merge_keeps(lucie, guest, clock):
    first_challenge, first_code = guest.win("daily-challenge", 4), lucie.lose("daily-code")
    clock.advance(minutes=1)
    lucie.win("daily-challenge")
    guest.win("daily-code")
    solo = lucie.start()
    guest.miss(guest.named("Phone", region="BE").start())
    custom = guest.start("custom", rules=solo["rules"])
    body_of(guest.post("/groups", name="Family"))
    for player in (guest, lucie):
        body_of(player.post("/me/vouchers", code=issue_voucher(Voucher(days=2)).code))
    guest.sign_in("Lucie")
    assert [lucie.start(mode) for mode in ("daily-challenge", "daily-code")] == [first_challenge, first_code]
    assert [lucie.start(), lucie.start("custom", rules=solo["rules"])] == [solo, custom]
    assert lucie.stats("played", "points") == (2, 350)
    me = lucie.read("/me")
    assert (me["nickname"], me["region"], me["pass_until"]) == ("Lucie", None, "2027-03-26T11:01:00Z")
    assert [(group["name"], group["is_owner"]) for group in lucie.read("/groups")["items"]] == [
        ("Family", True)
    ]


@pytest.mark.parametrize("tries", [0, 1, 3], ids=["given up", "under way", "won"])
@pytest.mark.parametrize("only_opened_by", ["guest", "account"])
def test_a_daily_that_was_only_opened_never_replaces_one_that_was_played(
    lucie, guest, clock, only_opened_by, tries
):
    idle, busy = (guest, lucie) if only_opened_by == "guest" else (lucie, guest)
    idle.start("daily-challenge")
    clock.advance(minutes=1)
    game = busy.start("daily-challenge")
    played = {0: busy.resign, 1: busy.miss, 3: lambda _: busy.win("daily-challenge", 3)}[tries](game)
    guest.sign_in("Lucie")
    assert lucie.start("daily-challenge") == played
    assert lucie.stats("played", "daily_streak") == (1 + (tries != 1), tries == 3)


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
    assert playing in export["games"]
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
    assert guest.named("Lucie").read("/leaderboards/daily") == {"items": [], "me": None, "players": 0}
    assert guest.delete("/me").status_code == 204
    assert not any(link.related_model.objects.exists() for link in Player._meta.related_objects)


def test_every_app_that_refers_to_a_player_has_a_holding():
    holders = {holding.__name__.split(".")[-2] for holding in HOLDINGS}
    for model in apps.get_models():
        if any(field.related_model is Player for field in model._meta.fields):
            assert model._meta.app_label in holders
