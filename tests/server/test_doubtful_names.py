"""A name that the check only doubts is accepted, and waits for a moderator."""

from pegwise.server.moderation.models import Report
from pegwise.server.names.models import Doubt, Word
from tests.support.moderator import notices, report
from tests.support.player import PASSWORD, body_of
from tests.support.sweeping import sweep


def waiting():
    sweep()
    return list(Report.objects.filter(closed_by=None).order_by("pk").values_list("kind", "target"))


def test_every_route_that_takes_a_name_queues_a_doubtful_one(new_guest, guest):
    body_of(new_guest().patch("/me", nickname="Mod Sarah"))
    body_of(new_guest().post("/accounts", nickname="raj.dev", password=PASSWORD), 201)
    body_of(guest.post("/groups", name="Blue Tits"), 201)
    code = body_of(guest.post("/groups", name="CM2 2026-2027"), 201)["code"]
    assert waiting() == [("nickname", "Mod Sarah"), ("nickname", "raj.dev"), ("group", "Blue Tits")]
    body_of(guest.patch(f"/groups/{code}", name="6B Park Lane"))
    assert waiting()[3:] == [("group", "6B Park Lane")]


def test_the_case_gives_the_doubt_joins_players_reports_and_can_be_acted_on(named, guest, moderator):
    raj = named("raj.dev")
    assert "a name may not hold a link" in moderator.page()
    assert notices(raj) == []
    report(guest, "nickname", "raj.dev")
    (case,) = moderator.queue()
    moderator.decide(case, "rename_player", new_name="Raj", ground="personal_details")
    assert (raj.read("/me")["nickname"], waiting()) == ("Raj", [])


def test_a_player_has_one_doubt_waiting_at_most_and_a_cleared_name_stays_cleared(named, moderator):
    raj = named("raj.dev")
    moderator.decide(moderator.queue()[0], "close")
    for nickname, queued in (("raj.app", ["raj.app"]), ("raj.me", ["raj.me"]), ("raj.dev", [])):
        raj.named(nickname)
        assert [target for _, target in waiting()] == queued


def test_nothing_is_queued_of_a_name_that_is_gone_or_was_allowed_meanwhile(named, guest):
    named("raj.dev").named("Raj")
    assert named("Mod Sarah").delete("/me").status_code == 204
    code = body_of(guest.post("/groups", name="Blue Tits"))["code"]
    guest.delete(f"/groups/{code}/members/me")
    named("Luc.Fr")
    Word.objects.create(text="Luc.Fr", allowed=True)
    assert (Doubt.objects.count(), waiting(), Doubt.objects.count()) == (4, [], 0)
