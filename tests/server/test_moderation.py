"""Each action of a moderator, and its undo."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from pegwise.server.groups.models import Group
from pegwise.server.moderation.models import Action
from pegwise.server.names.models import Word
from tests.support.in_process import LocalPlayer
from tests.support.moderator import board, notices, page_of, report
from tests.support.player import PASSWORD, body_of, problem_of


def group_page():
    return f"/admin/groups/group/{Group.objects.earliest('pk').pk}/change/"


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
    for nickname, shown in (
        ("B.E.A", None),
        ("Bea2", None),
        ("7 Bea Bis", None),
        ("Beatrice", "Beatrice"),
        ("Bea", None),
    ):
        assert body_of(bea.patch("/me", nickname=nickname))["nickname"] == nickname
        assert ada.read(f"/groups/{code}/members")["items"][1]["nickname"] == shown
        assert board(ada) == ([(1, shown)] if shown else [])
        assert notices(bea)[0]["in_force"] == (shown is None)
    assert ada.patch("/me", nickname="Bea").json()["suggestion"] == "Player2"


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
    assert bea.patch("/me", nickname="Bea2").json()["rule"] == "removed"
    moderator.act(bea, "rename_player", new_name="Bea")
    assert board(bea) == [(1, "Bea")]


def appeal(player):
    body_of(player.post(f"/me/notices/{notices(player)[0]['id']}/appeal", text="It is my name."), 201)


def test_undoing_a_rename_gives_the_nickname_back_and_upholds_the_appeal(named, moderator, nobody):
    bea = named("Bea", 3)
    body_of(bea.post("/accounts", nickname="Bea", password=PASSWORD))
    moderator.act(bea, "rename_player", new_name="Player One")
    appeal(bea)
    Word.objects.create(text="Bea")
    moderator.decide(moderator.queue()[0], "undo", message="Appeal accepted")
    undo, rename = notices(bea)
    assert (undo["kind"], undo["after"], undo["upheld"]) == ("undo", "Bea", True)
    assert (rename["undone"], rename["upheld"], moderator.queue()) == (True, True, [])
    assert board(bea) == [(1, "Bea")]
    for nickname in ("Bea", "Player One"):
        body_of(nobody.post("/sessions", nickname=nickname, password=PASSWORD), 201)
    assert moderator.refusal(f"/admin/moderation/action/{rename['id']}/change/", "undo", message="Again")


def test_an_undo_leaves_a_name_that_was_chosen_since_and_frees_the_old_one(named, moderator):
    bea = named("Bea")
    path = f"/groups/{body_of(bea.post('/groups', name='Our club'))['code']}"
    moderator.act(bea, "rename_player", new_name="Player One")
    moderator.decide(group_page(), "rename_group", new_name="Group One")
    bea.named("Trixie").patch(path, name="Chess")
    for rename in notices(bea):
        moderator.undo(rename)
    assert [(undo["after"], undo["upheld"]) for undo in notices(bea)[:2]] == [("", False)] * 2
    assert (bea.read("/me")["nickname"], bea.read(path)["name"]) == ("Trixie", "Chess")
    body_of(bea.patch("/me", nickname="Bea"))
    body_of(bea.patch(path, name="Our club"))


def test_a_removed_group_name_cannot_be_typed_back_until_the_rename_is_undone(named, moderator):
    ada = named("Ada")
    path = f"/groups/{body_of(ada.post('/groups', name='Rude club'))['code']}"
    moderator.decide(group_page(), "rename_group", new_name="Club")
    for name in ("Rude club", "RUDE-CLUB 2", "The rud3 club"):
        for refusal in (ada.patch(path, name=name), ada.post("/groups", name=name)):
            assert (problem_of(refusal), refusal.json()["rule"]) == ((422, "invalid_name"), "removed")
    body_of(named("Bea").post("/groups", name="Rude club"), 201)
    appeal(ada)
    moderator.decide(moderator.queue()[0], "undo", message="Sorry.")
    assert (ada.read(path)["name"], notices(ada)[0]["upheld"]) == ("Rude club", True)
    body_of(ada.patch(path, name="Rude club 2"))


def test_a_group_keeps_no_removed_name_of_a_deleted_owner(named, moderator, guest):
    ada = named("Ada")
    guest.post(f"/groups/{body_of(ada.post('/groups', name='Ada Byron of Leeds'))['code']}/members")
    moderator.decide(group_page(), "rename_group", new_name="Club")
    assert ada.delete("/me").status_code == 204
    assert Group.objects.values_list("name", "removed_names").get() == ("Club", [])


def test_names_removed_under_the_first_release_stay_removed(named, moderator):
    named("Ada").post("/groups", name="First")
    for name in ("Second", "Third", "First"):
        moderator.decide(group_page(), "rename_group", new_name=name)
    assert Group.objects.get().removed_names == ["Second", "Third"]
    Group.objects.update(removed_names=[])
    migration = import_module("pegwise.server.moderation.migrations.0003_earlier_removed_names")
    migration.copy_from_the_log(apps, connection.schema_editor())
    assert Group.objects.get().removed_names == ["Second", "Third"]


def test_a_hidden_groups_members_are_told_so_and_can_leave(named, moderator, guest):
    ada, bea = named("Ada"), named("Bea")
    code = body_of(ada.post("/groups", name="Rude club"))["code"]
    path = f"/groups/{code}"
    body_of(bea.post(f"{path}/members"))
    moderator.decide(group_page(), "hide_group")

    def answers(player):
        reads = (path, f"{path}/members", f"/leaderboards/points?scope=group&group={code}")
        return {*(problem_of(player.get(each)) for each in reads), problem_of(report(player, "group", code))}

    assert (answers(bea), answers(guest)) == ({(404, "group_hidden")}, {(404, "unknown_group")})
    assert problem_of(guest.delete(f"{path}/members/me")) == (404, "unknown_group")
    assert bea.read("/groups") == {"items": [], "hidden": [code]}
    assert ada.post("/groups", name="Rude club 2").json()["rule"] == "removed"
    assert bea.delete(f"{path}/members/me").status_code == 204
    assert bea.read("/groups") == {"items": [], "hidden": []}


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
    moderator.decide(group_page(), "hide_group")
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


def test_a_moderator_cannot_reach_logins(moderator):
    for path in ("/admin/auth/user/", "/admin/auth/user/add/", "/admin/auth/group/"):
        assert moderator.client.get(path).status_code == 404
    assert "/admin/auth/" not in moderator.page("/admin/")
    assert moderator.page("/admin/password_change/")


@pytest.mark.parametrize("owner_goes_by", ["leaving", "deletion"])
def test_the_heir_of_a_hidden_group_is_told_and_can_appeal(named, moderator, owner_goes_by):
    owner, heir = named("Owner"), named("Heir")
    code = body_of(owner.post("/groups", name="Ours"))["code"]
    heir.post(f"/groups/{code}/members")
    report(heir, "group", code)
    moderator.decide(moderator.queue()[0], "hide_group", message="For the owner alone.")
    owner.delete(f"/groups/{code}/members/me" if owner_goes_by == "leaving" else "/me")
    [notice] = notices(heir)
    assert (notice["kind"], notice["before"], notice["message"]) == ("hide_group", "Ours", "")
    body_of(heir.post(f"/me/notices/{notice['id']}/appeal", text="It is mine now."))
    moderator.decide(moderator.queue()[0], "undo", message="Sorry.")
    assert heir.read(f"/groups/{code}")["is_owner"]
    assert "In force" not in moderator.page("/admin/moderation/action/")


def test_a_deleted_score_leaves_how_everyone_did(named, moderator):
    cheat, honest = named("Cheat"), named("Honest")
    code = body_of(honest.post("/groups", name="Ours"))["code"]
    cheat.post(f"/groups/{code}/members")
    game, path = cheat.win("daily-challenge"), "/dailies/daily-challenge/2027-03-22"
    honest.win("daily-challenge", tries=3)
    moderator.act(cheat, "delete_score", game=game["id"])
    assert honest.read(f"{path}/groups")["items"][0]["others"] == 0
    moderator.act(cheat, "suspend")
    assert "won" in [daily["status"] for daily in cheat.read("/dailies")["items"]]
    for _ in range(2):
        assert honest.read(path)["summary"]["wins_by_tries"][:3] == [0, 0, 1]
        cheat.delete("/me")
