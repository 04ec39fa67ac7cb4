"""A player hears of a duel exactly when what they can read of it changes."""

from contextlib import contextmanager

import pytest

from tests.support.duels import Duellist, accept, beat, invite, meet
from tests.support.events import announced
from tests.support.moderator import notices
from tests.support.player import body_of
from tests.support.sweeping import sweep


def duels_of(player):
    return {duel["id"]: duel for duel in player.read("/duels")["items"]}


@contextmanager
def telling(*players, but=None):
    """Each of these players is told of the duels that the block changes for them, and of no other."""
    before = [duels_of(player) for player in players]
    with announced() as heard:
        yield
    heard = [event for event in heard if event[0] != "alert"]
    assert {(name, *fields) for name, fields, _ in heard} <= {("duel", "id")}
    for player, old in zip(players, before, strict=True):
        new, me = duels_of(player), int(player.read("/me")["id"])
        changed = {duel for duel in old | new if old.get(duel) != new.get(duel)}
        assert {fields["id"] for _, fields, hearers in heard if me in hearers} == changed
        assert bool(changed) != (player is but)


def test_from_the_invite_to_the_rematch_and_never_of_a_hidden_row(ada, bob):
    with telling(ada, bob, but=bob):
        waiting = invite(ada)
    with telling(ada, bob):
        joined = body_of(accept(bob, waiting["invite"]))
    first, second = Duellist(ada, waiting, "6521"), Duellist(bob, joined, "3456")
    for hidden in (first.miss, first.crack):
        with telling(ada, bob, but=bob):
            hidden()
    for step in (second.miss, second.miss, second.give_up):
        with telling(ada, bob):
            step()
    with telling(ada, bob):
        offer = body_of(first.rematch())
    with telling(ada, bob):
        bob.delete(f"/duels/{offer['id']}")
    with telling(ada, bob):
        offer = body_of(first.rematch())
    with telling(bob), announced() as heard:
        second.rematch()
    assert (
        "duel",
        {"id": offer["id"]},
        {int(side.player.read("/me")["id"]) for side in (first, second)},
    ) in heard


def test_giving_up_and_running_out_of_time_show_at_once(ada, bob, clock):
    first, _ = meet(ada, bob)
    first.miss(2)
    with telling(ada, bob):
        first.give_up()
    with telling(ada, bob):
        clock.advance(days=8)
        sweep()


def test_a_pause_its_end_and_a_closing(ada, bob, moderator):
    _, second = meet(ada, bob)
    with telling(bob):
        moderator.act(ada, "suspend")
    with telling(bob):
        moderator.undo(notices(ada)[0])
    moderator.act(ada, "suspend")
    with telling(bob):
        assert bob.delete(second.path).status_code == 204


def test_a_block_withdraws_an_offer_and_hides_the_blocked_players(ada, bob):
    first, second = beat(ada, bob)
    offer = body_of(first.rematch())
    with telling(ada, bob):
        block = body_of(ada.post(f"{first.path}/block"))
    with telling(ada, bob):
        ada.delete(f"/me/blocks/{block['id']}")
    ada.delete(f"/duels/{offer['id']}")
    ada.post(f"{first.path}/block")
    with telling(ada, bob, but=ada):
        body_of(second.rematch())


@pytest.mark.parametrize("offered", [False, True])
def test_an_opponent_who_deletes_their_data(new_guest, bob, offered):
    leaver = new_guest()
    if offered:
        beat(leaver, bob)[0].rematch()
    else:
        meet(leaver, bob)
    with telling(bob):
        assert leaver.delete("/me").status_code == 204
