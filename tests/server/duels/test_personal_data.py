"""What merging, exporting and deleting a player does to their duels."""

from functools import partial

import pytest

from pegwise.server.duels.models import Block, Duel, Seat
from tests.support.duels import accept, beat, invite, listed, meet
from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of


@pytest.fixture
def account(new_guest):
    player = new_guest()
    player.sign_up("Lucie")
    return player


def test_a_duel_between_the_two_counts_for_nothing(account, guest):
    body_of(beat(guest, account)[0].rematch())
    beat(account, guest)
    meet(guest, account)
    guest.sign_in("Lucie")
    assert (account.stats("played", "points"), listed(account)) == ((0, 0), [])
    assert account.read("/games")["items"] == account.read("/games", status="playing")["items"] == []
    assert account.read("/leaderboards/points")["items"] == []


def test_a_guests_duels_and_invites_go_on_in_the_account(account, guest, bob):
    first, second = meet(guest, bob)
    first.miss()
    waiting = invite(guest)
    guest.sign_in("Lucie")
    first.crack()
    assert second.miss(2).duel["opponent_player"]["nickname"] == "Lucie"
    assert account.stats("played", "duel_wins") == (1, 1)
    assert problem_of(accept(account, waiting["invite"])) == (409, "own_invite")


def test_a_merge_leaves_three_ranked_duels_a_day(account, guest, bob):
    for player in (account, guest, account, guest):
        beat(player, bob)
    guest.sign_in("Lucie")
    assert account.stats("points") == (4 * 238,)
    assert account.read("/leaderboards/points")["me"]["points"] == 3 * 238


@pytest.mark.parametrize(("misses", "played"), [(1, 0), (6, 1)], ids=["undecided", "already lost"])
def test_the_accounts_open_computer_duel_stays(account, guest, monkeypatch, misses, played):
    monkeypatch.setattr("pegwise.rules.Board.random_secret", lambda _: "6543")
    kept, other = (body_of(one.post("/duels", opponent="perfect", secret="1234")) for one in (account, guest))
    account.miss(kept["game"])
    guest.miss(other["game"], misses)
    guest.sign_in("Lucie")
    assert listed(account, "id", status="open") == [(kept["id"],)]
    assert (account.stats("played"), Duel.objects.count()) == ((played,), 1 + played)


def test_blocks_carry_over_both_ways(account, guest, ada, bob):
    for blocker, blocked in ((guest, ada), (account, ada), (bob, guest), (guest, account)):
        body_of(blocker.post(f"{beat(blocker, blocked)[0].path}/block"))
    guest.sign_in("Lucie")
    assert Block.objects.count() == 2
    assert [block["nickname"] for block in bob.read("/me/blocks")["items"]] == ["Lucie"]
    assert len(account.read("/me/export")["blocks"]) == 1


def test_the_export_holds_each_duel_and_the_players_own_secrets(ada, bob):
    beat(ada, bob)
    invite(ada, "1122")
    duels = ada.read("/me/export")["duels"]
    assert [(duel["outcome"], duel["my_secret"]) for duel in duels] == [("won", "3456"), (None, "1122")]


def test_opponents_keep_their_results_and_can_finish(ada, bob):
    ada.named("Ada")
    won, _ = beat(bob, ada)
    body_of(won.rematch())
    leaver, stayer = meet(ada, bob)
    leaver.miss(2)
    waiting = invite(ada)
    body_of(ada.post("/duels", opponent="easy", secret="1234"))
    before = won.sees("outcome", "points", "opponent_rows", "opponent_state", "my_secret")

    assert ada.delete("/me").status_code == 204
    assert won.sees("outcome", "points", "opponent_rows", "opponent_state", "my_secret") == before
    assert "Ada" not in bob.get("/me/export").content.decode()
    assert problem_of(won.rematch()) == (409, "opponent_gone")
    assert problem_of(accept(bob, waiting["invite"])) == (404, "unknown_invite")
    assert stayer.sees("opponent_state", "outcome") == ("gave_up", None)
    assert stayer.crack(5).game["points"] == 188
    assert (bob.stats("played", "points"), Duel.objects.count()) == ((2, 238 + 188), 2)

    assert bob.delete("/me").status_code == 204
    assert Duel.objects.count() == Seat.objects.count() == 0


@pytest.mark.usefixtures("transactional_db")
def test_a_deletion_that_crosses_the_opponents_last_guess(new_guest, bob):
    for _ in range(4):
        leaver = new_guest()
        _, stayer = meet(leaver, bob)
        deleted, _ = at_once(partial(leaver.delete, "/me"), stayer.crack)
        assert (deleted.status_code, stayer.duel["outcome"]) == (204, "won")
    assert bob.stats("played", "points") == (4, 4 * 238)


@pytest.mark.usefixtures("transactional_db")
def test_a_merge_that_crosses_the_opponents_last_guess(account, new_guest, bob):
    for _ in range(4):
        guest = new_guest()
        first, second = meet(guest, bob)
        first.crack()
        at_once(partial(guest.sign_in, "Lucie"), second.crack)
    assert account.stats("played", "points") == bob.stats("played", "points") == (4, 4 * 190)
