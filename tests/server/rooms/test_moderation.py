"""Reports from rooms, and what moderators do about them."""

from pegwise.server.moderation.models import Action, Report
from pegwise.server.rooms.models import Room
from tests.support.moderator import notices, report
from tests.support.player import body_of, problem_of
from tests.support.rooms import MISS, SECRET, Host, knock
from tests.support.sweeping import sweep


def report_name(reporter, member):
    return body_of(report(reporter.player, "room_name", reporter.code.lower(), player_id=member.id), 201)


def test_only_those_who_have_been_in_a_room_report_there(gather, guest):
    (host, ada), (_, elsewhere) = gather("Ada"), gather("Bo")
    for sender, code, more, problem in (
        (guest, host.code, {"player_id": ada.id}, (404, "not_in_room")),
        (ada.player, "222222", {"player_id": ada.id}, (404, "unknown_room")),
        (ada.player, host.code, {"player_id": elsewhere.id}, (404, "unknown_player")),
        (ada.player, host.code, {}, (422, "invalid_input")),
    ):
        assert problem_of(report(sender, "room_name", code, **more)) == problem
    host.remove(ada, bar=True)
    body_of(report(ada.player, "room", host.code), 201)
    assert Report.objects.get().player_id == host.player.read("/me")["id"]


def test_a_name_is_changed_where_its_player_has_moved_to_and_an_appeal_gives_it_back(under_way, moderator):
    host, rude, ada = under_way("Smelly", "Ada")
    ada.crack()
    report_name(host, rude)
    report_name(ada, rude)
    [case] = moderator.queue()
    evidence = moderator.page(case)
    assert all(shown in evidence for shown in ("Name in a room", "Smelly", "Ada", f"Room {host.code}"))
    assert SECRET not in evidence
    host.end()
    again = Host(host.player, body_of(host.player.post(f"{host.path}/successor")))
    assert "already called Ada" in moderator.refusal(case, "rename_seat", new_name="Ada")
    moderator.decide(case, "rename_seat", new_name="Sam")
    assert (moderator.queue(), host.lists("name")[0], again.lists("name")[0]) == ([], ("Sam",), ("Sam",))
    rude.leave()
    rude.player.delete(f"{again.path}/players/{again.lists('id')[0][0]}")
    assert knock(rude.player, again.code, "smelly 2").json()["rule"] == "removed"
    again.admit(rude.player, "Sam")
    [notice] = notices(rude.player)
    assert (notice["kind"], notice["before"], notice["after"]) == ("rename_seat", "Smelly", "Sam")
    body_of(rude.player.post(f"/me/notices/{notice['id']}/appeal", text="It is my cat."))
    moderator.decide(*moderator.queue(), "undo", message="So it is.")
    undo = notices(rude.player)[0]
    assert (undo["upheld"], undo["after"], again.lists("name")[0]) == (True, "Smelly", ("Smelly",))


def test_a_name_that_has_changed_or_been_taken_is_left_alone(gather, moderator, new_guest):
    host, rude = gather("Smelly")
    report_name(host, rude)
    [case] = moderator.queue()
    host.rename(rude, "Sam")
    assert "has changed since" in moderator.refusal(case, "remove_seat")
    moderator.decide(f"/admin/rooms/seat/{rude.id}/change/", "rename_seat", new_name="Player 1")
    host.admit(new_guest(), "Sam")
    moderator.undo(notices(rude.player)[0])
    assert (notices(rude.player)[0]["after"], host.lists("name")) == ("", [("Player 1",), ("Sam",)])


def test_a_doubtful_name_is_queued_once_and_its_player_can_be_removed(under_way, moderator):
    host, doubted, ada = under_way("Mod Sarah", "Ada")
    ada.crack()
    [case] = moderator.queue()
    assert "the check has a doubt" in moderator.page(case)
    moderator.decide(case, "remove_seat")
    assert (host.sees("status"), moderator.queue()) == (("between",), [])
    assert problem_of(knock(doubted.player, host.code, "Sarah")) == (409, "barred")
    [notice] = notices(doubted.player)
    assert (notice["kind"], notice["in_force"]) == ("remove_seat", True)
    assert "Remove from the room" not in moderator.page("/admin/players/player/")
    moderator.undo(notice)
    host.admit(doubted.player, "Mod Sarah")
    assert moderator.queue() == []


def test_a_room_is_closed_in_mid_round_and_opened_again(under_way, moderator, guest):
    host, ada = under_way("Ada")
    begun = ada.play(MISS)
    body_of(report(ada.player, "room", host.code))
    for typed in (f"https://example.org/room/{host.code.lower()}", "ada"):
        assert f">{host.code}</a>" in moderator.page(f"/admin/rooms/room/?q={typed}")
    moderator.decide(*moderator.queue(), "close_room")
    assert (ada.sees("status"), problem_of(ada.send(SECRET, begun))) == (("finished",), (409, "game_over"))
    for refused in (knock(guest, host.code, "Bo"), host.player.post(f"{host.path}/successor")):
        assert problem_of(refused) == (409, "room_finished")
    assert b"Ada,1,unfinished" in host.player.get(f"{host.path}/results.csv").content
    [notice] = notices(host.player)
    assert (notice["kind"], notice["before"], notice["in_force"]) == ("close_room", host.code, True)
    moderator.undo(notice)
    assert host.start(2)["status"] == "playing"


def test_a_report_outlives_its_room_and_a_deletion_takes_the_name(gather, moderator, clock):
    host, rude, other = gather("Smelly", "Stinky")
    report_name(host, rude)
    moderator.decide(f"/admin/rooms/seat/{other.id}/change/", "remove_seat")
    clock.advance(days=1)
    sweep()
    assert not Room.objects.exists()
    assert notices(other.player)[0]["in_force"] is False
    [case] = moderator.queue()
    assert "no longer exists" in moderator.page(case)
    assert "no longer possible" in moderator.refusal(case, "rename_seat", new_name="Sam")
    moderator.decide(case, "suspend")
    for member in (rude, other):
        assert member.player.delete("/me").status_code == 204
    assert (list(Action.objects.values_list("before", flat=True)), Report.objects.count()) == (["", ""], 0)


def test_a_restriction_closes_hosting_and_a_suspension_holds_no_round_up(under_way, moderator, guest):
    host, ada, bo = under_way("Ada", "Bo", seconds=None)
    moderator.act(guest, "restrict_groups")
    assert problem_of(guest.post("/rooms", rounds=1)) == (403, "restricted")
    host.admit(guest, "Cy").crack()
    ada.crack()
    moderator.act(bo.player, "suspend")
    assert host.sees("status") == ("between",)
    assert problem_of(knock(bo.player, host.code, "Bo")) == (403, "suspended")
