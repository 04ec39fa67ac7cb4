"""A merge takes nothing from the account, and its preview says what it then does."""

from random import Random

import pytest

from pegwise.server.accounts.merge_preview import MergePreview, preview
from pegwise.server.passes.models import Voucher
from pegwise.server.passes.services import issue_voucher
from pegwise.server.players.models import Player
from tests.support.consistency import assert_derived_from_games
from tests.support.duels import beat, invite, meet
from tests.support.in_process import LocalPlayer, secret_of
from tests.support.moderator import notices
from tests.support.player import PASSWORD, body_of

CHALLENGE = "daily-challenge"
RULES = {"pegs": 4, "colours": 6, "attempts": 3, "repeats": True}


@pytest.fixture
def account(new_guest):
    player = new_guest()
    player.sign_up("Lucie")
    return player


def foreseen(guest, account):
    return preview(*(Player.objects.get(pk=player.read("/me")["id"]) for player in (guest, account)))


def give_pass(player, days):
    body_of(player.post("/me/vouchers", code=issue_voucher(Voucher(days=days)).code))


def test_the_accounts_win_outlasts_a_row_that_the_guest_played_earlier(account, guest, clock):
    guest.miss(guest.start(CHALLENGE))
    clock.advance(hours=1)
    won = account.win(CHALLENGE, 2)
    (dropped,) = foreseen(guest, account).dropped
    assert (dropped.mode, dropped.status, dropped.tries, dropped.reason) == (
        CHALLENGE,
        "playing",
        1,
        "account_has_one",
    )
    guest.sign_in("Lucie")
    assert account.start(CHALLENGE) == won
    assert account.stats("played", "points", "daily_streak") == (1, 160, 1)


def test_the_accounts_loss_stands_against_a_guest_who_then_enters_the_code(account, guest, clock):
    opened = guest.start(CHALLENGE)
    clock.advance(minutes=1)
    lost = account.lose(CHALLENGE)
    guest.guess(opened, lost["secret"])
    guest.sign_in("Lucie")
    assert (account.start(CHALLENGE), account.stats("played", "wins")) == (lost, (1, 0))
    assert account.read("/leaderboards/daily")["items"] == []
    assert account.read(f"/dailies/{CHALLENGE}/{lost['day']}")["summary"]["players"] == 1


@pytest.mark.parametrize("mode", ["solo", "daily-code", CHALLENGE])
@pytest.mark.parametrize("only_opened_by", ["guest", "account"])
def test_a_game_that_was_only_opened_gives_way_to_one_with_rows(account, guest, mode, only_opened_by):
    guest.win("custom", rules=RULES)
    idle, busy = (guest, account) if only_opened_by == "guest" else (account, guest)
    idle.start(mode)
    played = busy.miss(busy.start(mode), 3)
    assert foreseen(guest, account).dropped == []
    guest.sign_in("Lucie")
    assert account.read("/games", status="playing")["items"] == [played]


@pytest.mark.parametrize("rows", [0, 1])
def test_yesterdays_open_daily_and_todays_want_the_same_place(account, guest, clock, rows):
    yesterdays = account.miss(account.start(CHALLENGE), rows)
    clock.set("2027-03-23T00:30:00+01:00")
    todays = guest.miss(guest.start(CHALLENGE))
    guest.sign_in("Lucie")
    assert account.read("/games", status="playing")["items"] == [yesterdays if rows else todays]


def test_a_computer_duel_with_no_row_gives_way_to_the_guests(account, guest):
    _, theirs = (body_of(one.post("/duels", opponent="easy", secret="1234")) for one in (account, guest))
    guest.miss(theirs["game"])
    guest.sign_in("Lucie")
    assert [duel["id"] for duel in account.read("/duels")["items"]] == [theirs["id"]]
    assert_derived_from_games()


def test_the_accounts_ranked_duels_stay_ranked_though_the_guests_came_first(account, guest, new_guest, clock):
    rival = new_guest()
    for player in (guest, guest, account, account):
        beat(player, rival)
        clock.advance(minutes=1)
    guest.sign_in("Lucie")
    assert [duel["ranked"] for duel in account.read("/me/export")["duels"]] == [True, False, True, True]
    assert account.read("/leaderboards/points")["me"]["points"] == 3 * 238


def test_a_guest_with_nothing_brings_no_sanction_and_no_notice(account, guest, moderator):
    guest.start()
    assert guest.delete(f"/duels/{invite(guest)['id']}").status_code == 204
    moderator.act(guest, "suspend")
    assert (guest.read("/me")["has_progress"], foreseen(guest, account)) == (False, MergePreview())
    assert not body_of(guest.post("/sessions", nickname="Lucie", password=PASSWORD))["merged"]
    assert (notices(account), account.win()["status"]) == ([], "won")
    assert [notice["kind"] for notice in notices(guest)] == ["suspend"]


def test_the_preview_names_all_that_then_comes(account, guest, moderator):
    guest.named("Phone", region="BE").win(tries=2)
    beat(account, guest)
    invite(guest)
    shared = body_of(account.post("/groups", name="Family"))["code"]
    body_of(guest.post(f"/groups/{shared}/members"))
    body_of(guest.post("/groups", name="Club"))
    give_pass(guest, 2)
    give_pass(account, 3)
    moderator.act(guest, "restrict_duels")
    void = {"mode": "duel-online", "day": None, "status": "won", "tries": 1, "points": 238}
    assert foreseen(guest, account) == MergePreview(
        **{"games": 1, "points": 200, "invites": 1, "groups": 1, "pass_days": 2, "notices": 1},
        sanctions=["restrict_duels"],
        dropped=[void | {"reason": "between_the_two"}],
        dropped_count=1,
    )
    guest.sign_in("Lucie")
    me = account.read("/me")
    assert (me["nickname"], me["region"], me["points"]) == ("Lucie", None, 200)
    assert me["pass_until"] == "2027-03-27T11:00:00Z"
    groups = {(group["name"], group["is_owner"]) for group in account.read("/groups")["items"]}
    assert groups == {("Family", True), ("Club", True)}
    assert account.post("/duels", opponent="online", secret="1234").json()["code"] == "restricted"


def play_at_random(players, clock, draw):
    player, rival = draw.sample(players, 2)
    kind = draw.choice(["game"] * 7 + ["computer", "online", "online", "wait", "wait", "group", "pass"])
    if kind == "game":
        mode = draw.choice([CHALLENGE, CHALLENGE, "daily-code", "solo"])
        move_at_random(player, player.start(mode), draw)
    elif (
        kind == "computer"
        and (answer := player.post("/duels", opponent="hard", secret="1234")).status_code == 201
    ):
        move_at_random(player, answer.json()["game"], draw)
    elif kind == "online":
        for side in meet(player, rival, rules=RULES):
            move_at_random(side.player, side.game, draw)
    elif kind == "wait":
        clock.advance(hours=draw.choice([0.1, 12.2, 24]))
    elif kind == "group":
        body_of(rival.post(f"/groups/{body_of(player.post('/groups', name='Club'))['code']}/members"))
    elif kind == "pass":
        give_pass(player, draw.choice([30, 60]))


def move_at_random(player, game, draw):
    if game["status"] == "playing":
        moves = [lambda _: None, player.miss, player.resign, lambda _: player.guess(game, secret_of(game))]
        draw.choice(moves)(game)


def counts(game):
    return game["rows"] or game["ending"] or game["mode"] == "duel-online"


def by_id(items):
    return {item["id"]: item for item in items}


@pytest.mark.parametrize("seed", range(8))
def test_whatever_both_have_played_the_account_loses_nothing(account, guest, clock, monkeypatch, seed):
    draw, stranger = Random(seed), LocalPlayer().become_guest().named("Stranger")
    monkeypatch.setattr("pegwise.server.infra.database.batches.SIZE", draw.choice([2, 5, 200]))
    guest.win("custom", rules=RULES)
    for _ in range(40):
        play_at_random([account, guest, stranger], clock, draw)
    for player in (account, guest):
        for duel in player.read("/duels")["items"]:
            if draw.random() < 0.3:
                player.post(f"/duels/{duel['id']}/block")
    ours, theirs, others = (player.read("/me/export") for player in (account, guest, stranger))
    told = foreseen(guest, account)
    guest.sign_in("Lucie")
    after = account.read("/me/export")

    between = by_id(ours["duels"]).keys() & by_id(theirs["duels"]).keys()
    void = [game for game in ours["games"] if game["duel"] in between]
    kept = by_id(game for game in ours["games"] if counts(game) and game not in void)
    assert {key: by_id(after["games"]).get(key) for key in kept} == kept
    assert all(result in after["results"] for result in ours["results"] if result["game_id"] in kept)
    assert after["player"] == ours["player"]
    assert all(group in after["groups"] or not group["is_owner"] for group in ours["groups"])
    assert {group["code"] for group in after["groups"]} == {
        group["code"] for group in ours["groups"] + theirs["groups"]
    }
    assert not ours["pass"] or after["pass"]["until"] >= ours["pass"]["until"]
    strangers = [block for block in ours["blocks"] if block["nickname"] == "Stranger"]
    assert all(block in after["blocks"] for block in strangers)
    assert stranger.read("/me/export")["results"] == others["results"]

    came = [game for game in after["games"] if counts(game) and game["id"] not in kept]
    assert (told.games, told.games + told.dropped_count) == (
        len(came),
        len([*filter(counts, theirs["games"])]),
    )
    gain = told.points - sum(game["points"] or 0 for game in void)
    assert after["statistics"]["points"] == ours["statistics"]["points"] + gain
    assert_derived_from_games()
