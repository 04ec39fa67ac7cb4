"""What the busiest guesses cost, in SQL statements, BEGIN and COMMIT included."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from pegwise.server.rankings.ratings.models import Rating
from tests.support.in_process import secret_of
from tests.support.races import pair
from tests.support.rooms import MISS, open_room

pytestmark = pytest.mark.django_db(transaction=True)


def statements_of(player, game, code):
    with CaptureQueriesContext(connection) as queries:
        player.guess(game, code)
    return [query["sql"][:60] for query in queries]


@pytest.mark.parametrize("players", [2, 20])
def test_an_ordinary_guess_in_a_room(new_guest, clock, players):
    host = open_room(new_guest())
    ada, *_ = [host.admit(new_guest(), f"Pupil {number}") for number in range(players)]
    host.start()
    clock.advance(seconds=3)
    assert len(sent := statements_of(ada.player, ada.game, MISS)) <= 6, sent


@pytest.mark.parametrize("on_the_leaderboard", [False, True])
def test_a_guess_that_decides_a_race(new_guest, clock, on_the_leaderboard):
    players = new_guest().named("Ada"), new_guest().named("Bob")
    if on_the_leaderboard:
        for each in players:
            Rating.objects.create(player_id=each.read("/me")["id"], mean=1500, doubt=5000, races=50)
    ada, bob = pair(*players)
    clock.advance(seconds=3)
    bob.miss()
    assert len(sent := statements_of(ada.player, game := ada.game, secret_of(game))) <= 20, sent
    assert ada.gets("outcome", "rated") == ("won", True)
