"""The running score between two players."""

from uuid import uuid4

from django.db import transaction

from pegwise.server.players.services import lock_players
from pegwise.server.rankings.ratings.models import RatedRace
from pegwise.server.rankings.ratings.services import record_race
from tests.support.duels import beat, handle, meet, standing_with
from tests.support.sweeping import sweep


def score(player, rival):
    """Won, lost and drawn."""
    return tuple(standing_with(player, handle(rival))["score"].values())


def race(first, second, outcome, clock):
    ids = [player.read("/me")["id"] for player in (first, second)]
    with transaction.atomic():
        players = lock_players(*ids)
        record_race(*(players[each] for each in ids), outcome, (uuid4(), uuid4()), clock.now())


def test_duels_and_races_count_once_their_outcome_is_fixed(ada, bob, guest, clock):
    beat(ada, guest)
    first, second = meet(ada, bob)
    first.crack(tries=2)
    second.miss()
    assert score(ada, bob) == (0, 0, 0)
    second.miss()
    assert score(ada, bob) == (1, 0, 0)
    second.crack()
    beat(bob, ada)
    first, second = meet(bob, ada)
    first.give_up()
    assert (score(ada, bob), score(bob, ada)) == ((1, 1, 0), (1, 2, 0))
    second.crack()
    for side in meet(ada, bob):
        side.crack()
    assert (score(ada, bob), score(bob, ada)) == ((2, 1, 1), (1, 2, 1))

    # Neither plays, so both lose; and each has a result to see.
    duel = meet(ada, bob)[0].duel["id"]
    clock.advance(days=7)
    sweep()
    for player in (ada, bob):
        assert (duel, "result") in [
            (each["duel"], each["kind"]) for each in player.read("/me/alerts")["items"]
        ]
    race(bob, ada, "lost", clock)
    assert score(ada, bob) == (3, 2, 1)
    RatedRace.objects.update(removed=True)
    assert score(ada, bob) == (2, 2, 1)


def test_a_merge_adds_scores_up_and_a_deletion_ends_them(ada, bob, guest, clock):
    ada.sign_up("Ada")
    beat(ada, bob), beat(guest, bob), beat(bob, guest), beat(guest, ada)
    race(guest, bob, "draw", clock)
    first, second = meet(bob, guest)
    first.give_up()
    guest.sign_in("Ada")
    assert score(ada, bob) == (2, 1, 1)
    second.crack()
    assert score(ada, bob) == (3, 1, 1)
    meet(ada, bob)[0].crack()
    gone = handle(bob)
    assert bob.delete("/me").status_code == 204
    assert ada.read("/players", handles=gone)["items"] == []
    assert ada.stats("duel_wins") == (4,)


def test_a_duel_lost_by_quitting_is_a_loss_whatever_the_other_then_does(ada, bob):
    first, second = meet(ada, bob)
    first.give_up()
    assert score(ada, bob) == (0, 1, 0)
    second.miss(10)
    assert (first.duel["outcome"], score(ada, bob)) == ("lost", (0, 1, 0))
    assert (second.duel["outcome"], score(bob, ada)) == ("draw", (0, 0, 1))
