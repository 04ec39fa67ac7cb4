"""Each action of a moderator, and its undo."""

import pytest

from pegwise.server.groups.models import Group
from pegwise.server.moderation.models import Action
from tests.support.in_process import LocalPlayer
from tests.support.moderator import board, notices, page_of, report
from tests.support.player import PASSWORD, body_of, problem_of


@pytest.mark.parametrize("kind", ["suspend", "restrict_leaderboards", "hide_nickname"])
def test_a_player_leaves_the_boards_with_no_gap_and_comes_back_on_undo(named, moderator, kind):
    ada, bea, cyd = named("Ada", 2), named("Bea", 3), named("Cyd", 4)
    moderator.act(bea, kind)
    assert board(ada) == [(1, "Ada"), (2, "Cyd")]
    assert cyd.read("/leaderboards/points")["me"]["rank"] == 2
    moderator.undo(notices(bea)[0])
    assert board(bea) == [(1, "Ada"), (2, "Bea"), (3, "Cyd")]
    assert [(n["kind"], n["about"], n["undone"]) for n in notices(bea)] == [
        ("undo", kind, False),
        (kind, None, True),
    ]


def test_a_suspended_players_open_duel_ends_as_their_win_on_no_board(named, moderator):
    ada, bea, cyd = named("Ada", 2), named("Bea", 3), named("Cyd", 4)
    duel = body_of(bea.post("/duels", opponent="online", secret="1111"))
    theirs = body_of(cyd.post(f"/invites/{duel['invite']}/acceptance", secret="2222"))["game"]
    bea.guess(bea.read(f"/duels/{duel['id']}")["game"], "2222")
    moderator.act(bea, "suspend")
    cyd.guess(theirs, "3333")
    assert bea.read("/me/stats")["duel_wins"] == 1
    assert board(ada) == [(1, "Ada"), (2, "Cyd")]


@pytest.mark.parametrize("kind", ["suspend", "restrict_duels"])
def test_an_invite_made_before_a_sanction_waits_for_its_undo(named, moderator, guest, kind):
    bea = named("Bea")
    invite = body_of(bea.post("/duels", opponent="online", secret="1111"))["invite"]
    moderator.act(bea, kind)
    assert problem_of(guest.post(f"/invites/{invite}/acceptance", secret="2222")) == (409, "invite_cancelled")
    moderator.undo(notices(bea)[0])
    body_of(guest.post(f"/invites/{invite}/acceptance", secret="2222"), 201)


def test_undoing_one_sanction_leaves_the_others(named, moderator):
    ada, bea = named("Ada", 2), named("Bea", 3)
    moderator.act(bea, "restrict_leaderboards")
    moderator.act(bea, "suspend")
    moderator.undo(notices(bea)[0])
    bea.win()
    assert board(ada) == [(1, "Ada")]


def test_a_hidden_nickname_is_shown_to_nobody_else_until_another_is_chosen(named, moderator):
    ada, bea = named("Ada"), named("Bea", 3)
    code = body_of(ada.post("/groups", name="Class"))["code"]
    body_of(bea.post(f"/groups/{code}/members"))
    moderator.act(bea, "hide_nickname")
    for nickname, shown in (("B.E.A", None), ("Beatrice", "Beatrice"), ("Bea", None)):
        assert body_of(bea.patch("/me", nickname=nickname))["nickname"] == nickname
        assert ada.read(f"/groups/{code}/members")["items"][1]["nickname"] == shown
        assert board(ada) == ([(1, shown)] if shown else [])


def test_a_renamed_account_still_signs_in_and_nobody_takes_its_old_nickname(named, moderator, nobody):
    bea = named("Bea", 3)
    body_of(bea.post("/accounts", nickname="Bea", password=PASSWORD))
    moderator.act(bea, "rename_player", new_name="Player One")
    assert board(bea) == [(1, "Player One")]
    back = LocalPlayer(body_of(nobody.post("/sessions", nickname="bea", password=PASSWORD))["token"])
    assert [(n["before"], n["after"]) for n in notices(back)] == [("Bea", "Player One")]
    for player in (bea, named("Ada")):
        refusal = player.patch("/me", nickname="BEA")
        assert (problem_of(refusal), refusal.json()["suggestion"]) == ((409, "nickname_taken"), "Player2")
    moderator.act(bea, "rename_player", new_name="Bea")
    assert board(bea) == [(1, "Bea")]


def test_one_score_or_all_are_removed(named, moderator):
    ada, bea = named("Ada", 6), named("Bea", 12)
    lucky = bea.win(tries=1)
    assert "no such score" in moderator.refusal(page_of(ada), "delete_score", game=lucky["id"])
    moderator.act(bea, "delete_score", game=lucky["id"])
    assert board(ada) == [(1, "Ada"), (2, "Bea")]
    assert (bea.read("/me/stats")["points"], bea.read(f"/games/{lucky['id']}")["points"]) == (100, 0)
    moderator.act(bea, "reset_scores")
    assert (board(ada), bea.read("/me/stats")["played"]) == ([(1, "Ada")], 0)
    assert [notice["before"] for notice in notices(bea)] == ["100", "210"]


def test_a_group_is_renamed_hidden_and_shown_again(named, moderator):
    ada, bea = named("Ada"), named("Bea")
    code = body_of(ada.post("/groups", name="Rude club"))["code"]
    body_of(report(bea, "group", code.lower()), 201)
    moderator.decide(moderator.queue()[0], "rename_group", new_name="Club")
    assert bea.read(f"/groups/{code}")["name"] == "Club"
    moderator.decide(f"/admin/groups/group/{Group.objects.get().pk}/change/", "hide_group")
    assert problem_of(bea.post(f"/groups/{code}/members")) == (404, "unknown_group")
    assert ada.read("/groups")["items"] == []
    moderator.undo(notices(ada)[0])
    assert [group["name"] for group in ada.read("/groups")["items"]] == ["Club"]


@pytest.mark.parametrize(
    ("kind", "fields", "refusal"),
    [
        ("suspend", {"ground": ""}, "Choose a reason."),
        ("suspend", {"ground": "other"}, "Write the reason in the message."),
        ("rename_player", {"new_name": "Ada"}, "Ada is taken; Ada2 is free."),
        ("rename_player", {"new_name": "Admin"}, "A nickname may not pose as the game's staff."),
        ("delete_score", {}, "Pick the score to delete in the list of games."),
        ("hide_group", {}, "That action is no longer possible."),
    ],
)
def test_a_refused_action_says_why_and_changes_nothing(named, moderator, kind, fields, refusal):
    named("Ada")
    assert moderator.refusal(page_of(named("Bea", 3)), kind, **fields) == refusal
    assert not Action.objects.exists()
