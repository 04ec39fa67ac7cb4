"""Reports, each action of a moderator, the notices that follow, and appeals."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from pegwise.server.groups.models import Group
from pegwise.server.moderation.models import Action, Report
from tests.support.in_process import LocalPlayer, secret_of
from tests.support.moderator import QUEUE, page_of
from tests.support.player import body_of, problem_of

PASSWORD = "correct horse battery"


@pytest.fixture
def named(new_guest):
    def make(nickname, tries=None):
        player = new_guest()
        body_of(player.patch("/me", nickname=nickname))
        if tries:
            player.win(tries=tries)
        return player

    return make


def board(viewer):
    return [(row["rank"], row["nickname"]) for row in viewer.read("/leaderboards/points")["items"]]


def notices(player):
    return player.read("/me/notices")["items"]


def report(player, kind, target=None, text="Look.", **more):
    return player.post("/reports", kind=kind, target=target, text=text, **more)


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
        assert problem_of(player.patch("/me", nickname="BEA")) == (409, "nickname_taken")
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


def test_reports_of_one_name_are_one_case_and_are_settled_once(named, moderator, new_guest):
    bea = named("Béa")
    for kind, typed in (("nickname", "bea"), ("nickname", " BÉA "), ("cheating", "Béa")):
        body_of(report(new_guest(), kind, typed), 201)
    name_case, play_case = moderator.queue()
    moderator.decide(name_case, "close")
    assert moderator.refusal(name_case, "suspend") == "That action is no longer possible."
    assert (moderator.queue(), notices(bea)) == ([play_case], [])
    assert "Close a report" in moderator.page(f"{QUEUE}?show=closed")


def test_a_report_of_an_old_nickname_cannot_hide_the_new_one(named, moderator, guest):
    bea = named("Bea")
    report(guest, "nickname", "Bea")
    bea.patch("/me", nickname="Beatrice")
    assert "has changed since" in moderator.refusal(moderator.queue()[0], "hide_nickname")


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ({"kind": "nickname", "target": "Nobody"}, (404, "unknown_player")),
        ({"kind": "group", "target": "NOPE"}, (404, "unknown_group")),
        ({"kind": "cheating"}, (422, "invalid_input")),
        ({"kind": "problem", "text": "  "}, (422, "empty_text")),
        ({"kind": "problem", "text": "x" * 2001}, (422, "invalid_input")),
        (
            {
                "kind": "problem",
                "game": {"pegs": 4, "colours": 6, "repeats": True, "rows": [], "secret": "1234"},
            },
            (422, "invalid_input"),
        ),
    ],
)
def test_a_report_that_cannot_be_used_is_refused(guest, body, problem):
    assert problem_of(guest.post("/reports", **body)) == problem


@pytest.mark.parametrize(("kind", "still"), [("undo", False), ("answer", True)])
def test_a_suspended_player_appeals_once_and_is_answered(named, moderator, guest, kind, still):
    bea = named("Bea")
    moderator.act(bea, "suspend", message="Three accounts.")
    appeal = f"/me/notices/{notices(bea)[0]['id']}/appeal"
    assert problem_of(guest.post(appeal, text="Me too")) == (404, "not_found")
    assert body_of(bea.post(appeal, text="We are triplets."), 201)["appeal"] == "waiting"
    assert problem_of(bea.post(appeal, text="Again")) == (409, "cannot_appeal")
    assert "We are triplets." in moderator.page()
    moderator.decide(moderator.queue()[0], kind, message="We looked again.")
    answer, suspension = notices(bea)
    assert (answer["kind"], answer["message"], answer["can_appeal"]) == (kind, "We looked again.", False)
    assert (suspension["appeal"], suspension["in_force"], moderator.queue()) == ("answered", still, [])


def test_the_page_is_told_of_unread_notices(named, moderator):
    bea, page = named("Bea"), Client()
    page.cookies["pegwise"] = bea.token
    states = [page.get("/api/v1/me")["Pegwise-Notices"]]
    for kind in ("restrict_duels", "suspend"):
        moderator.act(bea, kind)
        states.append(page.get("/api/v1/me")["Pegwise-Notices"])
        assert bea.post(f"/me/notices/{notices(bea)[0]['id']}/reading").status_code == 204
        states.append(page.get("/api/v1/games")["Pegwise-Notices"])
    assert states == ["none", "unread", "read", "suspended", "suspended"]


def test_a_merge_carries_sanctions_over_and_they_can_still_be_undone(named, moderator, guest):
    ada, bea = named("Ada", 2), named("Bea", 3)
    body_of(bea.post("/accounts", nickname="Bea", password=PASSWORD))
    moderator.act(guest, "suspend")
    assert body_of(guest.post("/sessions", nickname="Bea", password=PASSWORD))["merged"]
    assert (problem_of(bea.post("/games", mode="solo")), board(ada)) == ((403, "suspended"), [(1, "Ada")])
    moderator.undo(notices(bea)[0])
    assert board(bea) == [(1, "Ada"), (2, "Bea")]


def test_export_and_deletion_cover_reports_and_notices(named, moderator):
    ada, bea = named("Ada"), named("Bea")
    report(ada, "nickname", "Bea", "From Ada")
    report(bea, "problem", "/ranks", "From Bea")
    for case, kind in zip(moderator.queue(), ("rename_player", "close"), strict=True):
        moderator.decide(case, kind, new_name="Player One", message="About Bea")
    moderator.act(bea, "suspend")
    bea.post(f"/me/notices/{notices(bea)[0]['id']}/appeal", text="Please")
    export = bea.get("/me/export")
    assert [sent["text"] for sent in export.json()["reports_sent"]] == ["From Bea", "Please"]
    assert (len(export.json()["notices"]), len(export.json()["reports_about"])) == (2, 1)
    assert "Ada" not in export.text
    assert "morgan" not in export.text
    assert bea.delete("/me").status_code == 204
    assert not Report.objects.exists()
    assert set(Action.objects.values_list("player", "before", "after", "message")) == {(None, "", "", "")}
    assert "Suspend" in moderator.page("/admin/moderation/action/")


def test_hostile_text_stays_text_in_the_admin(named, moderator):
    text, bea = "<img src=x onerror=\"alert('1')\"> =1+1", named("-Bea' O'Neil")
    report(bea, "problem", text, text)
    report(bea, "cheating", "Bea ONeil", text)
    moderator.act(bea, "suspend", message=text)
    bea.post(f"/me/notices/{notices(bea)[0]['id']}/appeal", text=text)
    for path in (QUEUE, page_of(bea), "/admin/moderation/action/"):
        assert "<img src=x" not in moderator.page(path)
        assert "&lt;img src=x" in moderator.page(path)
    assert bea.read("/me/export")["notices"][0]["message"] == text


def test_evidence_never_shows_a_secret_that_is_still_in_play(named, moderator, clock):
    bea = named("Bea")
    rows = [
        f"<code>{secret_of(game)}</code>"
        for game in (
            bea.win("daily-challenge"),
            bea.start("custom", rules={"pegs": 5, "colours": 6, "attempts": 9, "repeats": True}),
        )
    ]
    assert [row in moderator.page(page_of(bea)) for row in rows] == [False, False]
    clock.advance(days=1)
    assert [row in moderator.page(page_of(bea)) for row in rows] == [True, False]


def test_only_moderators_see_or_act(named, moderator):
    bea, staff = named("Bea"), Client()
    staff.force_login(User.objects.create(username="sam", is_staff=True))
    assert [client.get(QUEUE).status_code for client in (Client(), staff)] == [302, 403]
    forger = Client(enforce_csrf_checks=True)
    forger.cookies = moderator.client.cookies
    for client in (Client(), staff, forger):
        client.post(page_of(bea), {"kind": "suspend", "ground": "cheating"})
    assert notices(bea) == []
