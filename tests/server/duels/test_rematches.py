import pytest

from tests.support.duels import Duellist, accept, beat, invite, listed, meet
from tests.support.in_process import at_once
from tests.support.moderator import notices
from tests.support.player import body_of, problem_of


def test_one_asks_for_a_rematch_and_the_other_presses_rematch_too(ada, bob, guest):
    first, second = beat(ada, bob)
    offer = body_of(first.rematch("1122"), 201)
    assert body_of(first.rematch("3344"), 200) == offer
    assert listed(bob, "id", "status", "waits_for_me", status="open") == [(offer["id"], "waiting", True)]
    assert second.duel["rematch"] == {"id": offer["id"], "offered_to_me": True}
    assert problem_of(accept(guest, offer["invite"])) == (409, "invite_reserved")
    taken = body_of(second.rematch("5566"), 201)
    for player in (ada, bob):
        assert listed(player, "id", "status", status="open") == [(offer["id"], "playing")]
    assert Duellist(bob, taken, "1122").crack().game["status"] == "won"


@pytest.mark.usefixtures("transactional_db")
def test_two_rematches_at_once_make_one_duel(ada, bob):
    for _ in range(3):
        answers = at_once(*[side.rematch for side in beat(ada, bob)])
        assert len({body_of(answer, 201)["id"] for answer in answers}) == 1
    assert listed(ada, "id", "status", status="open") == listed(bob, "id", "status", status="open")
    assert listed(ada, "status", status="open") == [("playing",)] * 3


def test_a_rematch_can_be_declined_and_offered_again(ada, bob):
    assert problem_of(meet(ada, bob)[0].rematch()) == (409, "duel_undecided")
    first, second = beat(ada, bob)
    offer = body_of(first.rematch())
    assert bob.delete(f"/duels/{offer['id']}").status_code == 204
    assert (first.duel["rematch"], ada.read(f"/duels/{offer['id']}")["cancelled"]) == (None, True)
    again = body_of(second.rematch(), 201)
    assert body_of(accept(ada, again["invite"]), 201)["id"] == again["id"] != offer["id"]


def test_a_blocked_players_rematch_is_not_shown_until_they_are_unblocked(ada, bob):
    ada.named("Ada")
    first, second = beat(ada, bob)
    block = body_of(bob.post(f"{second.path}/block"), 201)
    assert body_of(bob.post(f"{second.path}/block"), 200) == block
    offer = body_of(first.rematch(), 201)
    assert (offer["status"], first.duel["block"]) == ("waiting", None)
    assert (listed(bob, status="open"), second.sees("rematch", "block")) == ([], (None, block["id"]))
    assert problem_of(bob.get(f"/duels/{offer['id']}")) == (404, "not_found")
    assert problem_of(accept(ada, invite(bob)["invite"])) == (409, "invite_reserved")
    assert [one["nickname"] for one in bob.read("/me/blocks")["items"]] == ["Ada"]
    assert problem_of(ada.delete(f"/me/blocks/{block['id']}")) == (404, "not_found")
    assert bob.delete(f"/me/blocks/{block['id']}").status_code == 204
    assert listed(bob, "id")[0] == (offer["id"],)


def test_a_declined_rematch_stays_in_view_of_the_one_who_offered_it(ada, bob, clock):
    first, second = beat(ada, bob)
    withdrawn = body_of(first.rematch())
    ada.delete(f"/duels/{withdrawn['id']}")
    bob.delete(f"/duels/{withdrawn['id']}")
    assert (listed(ada, "outcome"), first.duel["rematch_declined"]) == ([("won",)], False)

    offer = body_of(first.rematch())
    clock.advance(hours=1)
    bob.delete(f"/duels/{offer['id']}")
    declined = (offer["id"], True, True, "2027-03-22T12:00:00Z")
    assert listed(ada, "id", "is_rematch", "declined", "ended_at")[0] == declined
    assert [side.duel["rematch_declined"] for side in (first, second)] == [True, False]
    assert listed(bob, "outcome") == [("lost",)]

    body_of(first.rematch(), 201)
    assert first.duel["rematch_declined"] is False
    assert listed(ada, "id", "is_rematch", "declined", "ended_at")[1] == declined


def test_a_blocked_player_cannot_take_a_rematch_that_the_blocker_offered_earlier(ada, bob):
    first, second = beat(ada, bob)
    offer = body_of(first.rematch())
    path = f"/duels/{offer['id']}"
    block = body_of(ada.post(f"{first.path}/block"))
    assert problem_of(accept(bob, offer["invite"])) == (409, "invite_cancelled")
    assert (listed(bob, status="open"), second.duel["rematch"]) == ([], None)
    assert [bob.read(path)[name] for name in ("status", "cancelled", "paused")] == ["expired", True, False]
    assert listed(ada, "status", "paused", status="open") == [("waiting", True)]

    # Pressing Rematch takes up nothing either: it makes an offer that the blocker never sees.
    assert body_of(second.rematch(), 201)["status"] == "waiting"
    assert listed(ada, status="open") == []
    ada.delete(f"/me/blocks/{block['id']}")
    assert listed(ada, "status", "waits_for_me", status="open") == [("waiting", True)]


def test_a_blocker_starts_no_duel_with_the_blocked_player_and_is_told_why(ada, bob):
    first, second = beat(ada, bob)
    body_of(ada.post(f"{first.path}/block"))
    refused = [first.rematch(), accept(ada, invite(bob)["invite"])]
    offer = body_of(second.rematch())
    for answer in [*refused, first.rematch(), accept(ada, offer["invite"])]:
        assert problem_of(answer) == (409, "opponent_blocked")
    assert listed(bob, "status", "paused", status="open") == [("waiting", False)] * 2


def test_a_restricted_players_invites_are_held_up_until_the_undo(ada, bob, moderator):
    first, second = beat(ada, bob)
    invite(ada)
    offer = body_of(first.rematch())
    moderator.act(ada, "restrict_duels")
    assert listed(ada, "paused", status="open") == [(True,)] * 2
    assert (listed(bob, status="open"), second.duel["rematch"]) == ([], None)
    moderator.undo(notices(ada)[0])
    assert listed(ada, "paused", status="open") == [(False,)] * 2
    body_of(accept(bob, offer["invite"]), 201)
