"""A suspension stops the clocks of a player's duels."""

from functools import partial

import pytest

from pegwise.server.moderation import actions
from pegwise.server.moderation.models import Action
from pegwise.server.players.models import Player
from tests.support.duels import listed, meet
from tests.support.in_process import at_once
from tests.support.moderator import notices
from tests.support.player import body_of, problem_of
from tests.support.sweeping import sweep


def undo(moderator, player):
    moderator.undo(notices(player)[0])


def deadlines(*sides):
    return [side.duel["game"]["deadline"] for side in sides]


def test_both_clocks_stop_and_go_on_with_the_time_that_was_left(ada, bob, moderator, clock):
    first, second = meet(ada, bob)
    against_computer = body_of(ada.post("/duels", opponent="easy", secret="1234"))
    clock.advance(days=2)
    second.miss()
    clock.advance(days=3)
    moderator.act(ada, "suspend")
    clock.set("2027-06-01T00:00:00Z")
    sweep()
    assert second.sees("paused", "deadline", "state", "opponent_state") == (True, None, "playing", "playing")

    undo(moderator, ada)
    assert deadlines(first, second) == ["2027-06-03T00:00:00Z", "2027-06-05T00:00:00Z"]
    assert ada.read(f"/duels/{against_computer['id']}")["deadline"] == "2027-06-03T00:00:00Z"
    assert (second.duel["paused"], ada.stats("played")) == (False, (0,))
    clock.advance(days=2)
    assert first.sees("state", "outcome") == ("timed_out", "lost")


def test_the_opponent_may_play_on_and_no_row_starts_a_clock(ada, bob, moderator, clock):
    (_, missed), (waited_for, cracked) = meet(ada, bob), meet(ada, bob)
    clock.advance(days=6)
    moderator.act(ada, "suspend")
    assert missed.miss().game["deadline"] is None
    cracked.crack()
    clock.set("2027-06-01T00:00:00Z")
    undo(moderator, ada)
    assert deadlines(missed, cracked) == ["2027-06-08T00:00:00Z", None]
    assert waited_for.crack().duel["outcome"] == "draw"


def test_a_deadline_that_passed_before_the_suspension_stands(ada, bob, moderator, clock):
    _, second = meet(ada, bob)
    second.crack()
    clock.advance(days=7)
    actions.act_on_player(Player.objects.earliest("pk").pk, actions.Decision("morgan", "suspend"))
    assert second.sees("opponent_state", "outcome", "paused") == ("timed_out", "won", False)


def test_the_clocks_wait_for_the_last_of_two_suspensions(ada, bob, moderator, clock):
    first, second = meet(ada, bob)
    for player in (ada, bob):
        moderator.act(player, "suspend")
    undo(moderator, ada)
    clock.set("2027-06-01T00:00:00Z")
    assert first.sees("paused", "state") == (True, "playing")
    undo(moderator, bob)
    assert deadlines(first, second) == ["2027-06-08T00:00:00Z"] * 2


@pytest.mark.usefixtures("transactional_db")
def test_two_suspensions_undone_at_once_start_the_clocks(ada, bob, moderator):
    sides = meet(ada, bob)
    for _ in range(4):
        for player in (ada, bob):
            moderator.act(player, "suspend")
        in_force = Action.objects.filter(kind="suspend", undone_at=None)
        at_once(*[partial(actions.undo, action, "morgan", "") for action in in_force])
        assert None not in deadlines(*sides)


def test_the_opponent_may_close_the_duel_unscored(ada, bob, moderator, clock):
    first, second = meet(ada, bob)
    first.crack(3)
    second.miss()
    assert problem_of(bob.delete(second.path)) == (409, "duel_started")
    moderator.act(ada, "suspend")
    assert [bob.delete(second.path).status_code for _ in range(2)] == [204, 204]
    undo(moderator, ada)
    clock.advance(days=30)
    sweep()
    closed = ("finished", True, None, 0, "2027-03-22T11:00:00Z")
    for player in (ada, bob):
        assert listed(player, "status", "cancelled", "outcome", "points", "ended_at") == [closed]
        assert (listed(player, status="open"), player.stats("played", "points")) == ([], (0, 0))
    assert second.sees("state", "opponent_state") == ("stopped", "cracked")
    assert (len(second.duel["game"]["rows"]), len(second.duel["opponent_rows"])) == (1, 3)


def test_closing_takes_back_no_outcome(ada, bob, moderator):
    (winner, beaten), (quitter, stayer) = meet(ada, bob), meet(ada, bob)
    winner.crack()
    beaten.miss()
    quitter.give_up()
    moderator.act(ada, "suspend")
    assert problem_of(bob.delete(beaten.path)) == (409, "duel_started")
    assert bob.delete(stayer.path).status_code == 204
    assert stayer.sees("outcome", "opponent_state") == (None, "gave_up")
    assert (ada.stats("played", "wins"), bob.stats("played")) == ((2, 1), (1,))


@pytest.mark.parametrize("suspended", ["guest", "account"])
def test_a_merge_that_carries_a_suspension_stops_the_duels_of_both(
    new_guest, guest, bob, moderator, clock, suspended
):
    account = new_guest()
    account.sign_up("Lucie")
    opponents = [meet(player, bob)[1] for player in (guest, account)]
    moderator.act(guest if suspended == "guest" else account, "suspend")
    guest.sign_in("Lucie")
    clock.set("2027-06-01T00:00:00Z")
    assert [side.sees("paused", "outcome") for side in opponents] == [(True, None)] * 2
    undo(moderator, account)
    assert deadlines(*opponents) == ["2027-06-08T00:00:00Z"] * 2


def test_the_opponents_clock_goes_on_once_the_suspended_player_is_deleted(ada, bob, moderator, clock):
    _, second = meet(ada, bob)
    moderator.act(ada, "suspend")
    clock.set("2027-06-01T00:00:00Z")
    assert ada.delete("/me").status_code == 204
    assert second.sees("paused", "deadline", "opponent_state") == (False, "2027-06-08T00:00:00Z", "gave_up")
