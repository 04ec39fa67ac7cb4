"""Reports, notices and appeals, and what the admin shows of them."""

from functools import partial

import pytest
from django.contrib.auth.models import User
from django.test import Client

from pegwise.server.moderation.models import Action, Report
from tests.support.database_work import database_work
from tests.support.in_process import at_once, secret_of
from tests.support.moderator import QUEUE, Moderator, board, notices, page_of, report
from tests.support.player import PASSWORD, body_of, problem_of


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


def test_a_report_of_an_old_group_name_cannot_remove_the_new_one(moderator, guest):
    code = body_of(guest.post("/groups", name="Rude club"))["code"]
    report(guest, "group", code)
    guest.patch(f"/groups/{code}", name="Chess club")
    assert "has changed since" in moderator.refusal(moderator.queue()[0], "rename_group", new_name="Club")


def test_a_problem_is_answered_and_only_its_sender_reads_the_answer(new_guest, moderator):
    ada, bea = new_guest(), new_guest()
    report(ada, "problem", "/ranks", "My name is refused")
    report(bea, "problem", "/ranks", "Mine too")
    hers, other = moderator.queue()
    assert moderator.refusal(hers, "answer") == "Write the answer in the message."
    moderator.decide(hers, "answer", message="It is allowed: try again.")
    moderator.decide(other, "close", message="A note for the log")
    (answer,) = notices(ada)
    assert (answer["question"], answer["message"]) == ("My name is refused", "It is allowed: try again.")
    assert (answer["about"], answer["can_appeal"], notices(bea), moderator.queue()) == (None, False, [], [])
    assert ada.read("/me/export")["notices"] == [answer]
    assert ada.delete("/me").status_code == 204
    assert Action.objects.get(kind="answer").message == ""


def test_the_admin_finds_a_group_by_its_code_as_players_see_it(guest, moderator):
    code = body_of(guest.post("/groups", name="Chess club"))["code"]
    guest.post("/groups", name="Another")
    for typed in (
        f"{code[:4]}-{code[4:]}",
        f"{code[:4]} {code[4:]}".lower(),
        f"http://a/groups/{code}",
        "chess",
    ):
        page = moderator.page(f"/admin/groups/group/?q={typed}")
        assert ("Chess club" in page, "Another" in page) == (True, False)


@pytest.mark.parametrize("path", [QUEUE, "/admin/words/word/"])
def test_admin_pages_take_work_in_proportion_to_the_open_reports(guest, moderator, clock, path):
    def work_with_more(count):
        problem = {"kind": "problem", "reporter_id": guest.read("/me")["id"], "created_at": clock.now()}
        Report.objects.bulk_create(Report(**problem) for _ in range(count))
        return database_work(lambda: moderator.page(path))

    some, four_times_as_many = work_with_more(500), work_with_more(1500)
    assert four_times_as_many < 5 * some
    assert "Queue <b>2000</b>" in moderator.page(path)


def test_two_moderators_close_one_complaint_once(transactional_db, named, new_guest, moderator):
    named("Bea")
    ids = [body_of(report(new_guest(), "nickname", "Bea"))["id"] for _ in range(2)]
    closings = [
        partial(who.refusal, f"{QUEUE}{pk}/change/", "close")
        for who, pk in zip((moderator, Moderator("sam")), ids, strict=True)
    ]
    assert at_once(*closings).count(None) == Action.objects.count() == 1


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
    assert answer["upheld"] == suspension["upheld"] == (not still)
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
    guest.resign(guest.start())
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
    # A date is open until it has ended everywhere.
    clock.advance(days=2)
    assert [row in moderator.page(page_of(bea)) for row in rows] == [True, False]


def test_only_moderators_see_or_act(named, moderator):
    bea, staff = named("Bea"), Client()
    staff.force_login(User.objects.create(username="sam"))
    assert [client.get(QUEUE).status_code for client in (Client(), staff)] == [302, 302]
    forger = Client(enforce_csrf_checks=True)
    forger.cookies = moderator.client.cookies
    for client in (Client(), staff, forger):
        client.post(page_of(bea), {"kind": "suspend", "ground": "cheating"})
    assert notices(bea) == []
