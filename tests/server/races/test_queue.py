"""Who meets whom, and when."""

from collections import Counter

import pytest

from pegwise.server.races.models import Waiter
from pegwise.server.rankings.ratings.formula import Strength
from pegwise.server.rankings.ratings.models import Rating
from pegwise.server.rounds.models import Round
from tests.support.duels import handle
from tests.support.events import announced
from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of
from tests.support.races import Racer, ask, pair
from tests.support.rooms import knock, open_room
from tests.support.sweeping import sweep


@pytest.fixture
def rated(new_guest):
    def make(rating):
        player = new_guest()
        Rating.objects.create(player_id=player.read("/me")["id"], strength=Strength(rating))
        return player

    return make


def finished(race):
    ada, bo = race()
    bo.miss()
    ada.crack()
    return ada, bo


def test_nobody_meets_themselves_and_both_of_a_pair_hear_of_it_and_keep_it(new_guest):
    ada, bo = new_guest(), new_guest()
    assert ask(ada) is ask(ada) is None
    with announced() as heard:
        code = ask(bo)
    assert ("race", {"room": code}, {each.read("/me")["id"] for each in (ada, bo)}) in heard
    assert (ask(ada), ask(bo), ask(new_guest())) == (code, code, None)


def test_the_nearest_rating_comes_first(rated):
    lower, higher = rated(1410), rated(1530)
    assert ask(lower) is ask(higher) is None
    assert ask(rated(1480)) == ask(higher) is not None
    assert ask(lower) is None


def test_the_reach_widens_with_the_wait(rated, clock):
    ada, bo = rated(1200), rated(1800)
    assert ask(ada) is None
    clock.advance(seconds=9)
    assert ask(bo) is ask(ada) is None
    clock.advance(seconds=1)
    assert ask(bo) == ask(ada) is not None


@pytest.mark.parametrize(("silent_for", "paired"), [(19, True), (20, False)])
def test_nobody_is_paired_with_a_closed_tab_after_20_seconds(new_guest, clock, silent_for, paired):
    ask(new_guest())
    clock.advance(seconds=silent_for)
    assert (ask(new_guest()) is not None) == paired
    clock.advance(seconds=20)
    sweep()
    assert not Waiter.objects.exists()


def test_asking_every_15_seconds_keeps_a_place(new_guest, clock):
    ada = new_guest()
    offered_at = body_of(ada.post("/races/queue"))["computer_at"]
    for seconds in (3, 15, 15):
        clock.advance(seconds=seconds)
        assert body_of(ada.post("/races/queue"))["computer_at"] == offered_at == "2027-03-22T11:00:10Z"
    clock.advance(seconds=15)
    assert ask(new_guest()) is not None


def test_whoever_leaves_a_queue_a_race_or_a_room_is_no_ghost_and_can_join_another_at_once(new_guest, race):
    ada, bo = new_guest(), new_guest()
    ask(ada)
    assert ada.delete("/races/queue").status_code == 204
    assert ask(bo) is None
    bo.delete("/races/queue")

    host = open_room(new_guest())
    host.admit(ada, "Ada").leave()
    assert host.room["players"] == []
    first, rival = race(ada, bo)
    first.miss()
    first.leave()
    second, _ = race(ada, new_guest())
    assert second.code != first.code
    open_room(new_guest()).admit(ada, "Ada")
    rival.crack()
    assert (first.race["outcome"], second.room["status"]) == ("lost", "playing")


def test_leaving_as_the_pairing_is_made_costs_nothing_and_frees_the_rival(new_guest):
    ada, bo = new_guest(), new_guest()
    ask(ada)
    rival = Racer(bo, ask(bo))
    ada.delete("/races/queue")
    assert rival.gets("called_off", "wait_until") == ("rival_left", None)
    assert pair(ada, bo)


def test_a_second_tab_that_stops_waiting_does_not_end_a_race_that_is_open(race):
    ada, _ = race()
    ada.player.delete("/races/queue")
    assert ada.room["status"] == "playing"


@pytest.mark.parametrize("blocker_asks_first", [True, False])
def test_a_block_keeps_two_apart(new_guest, blocker_asks_first):
    ada, bo = new_guest(), new_guest()
    body_of(ada.post(f"/players/{handle(bo)}/block"))
    for player in (ada, bo) if blocker_asks_first else (bo, ada):
        assert ask(player) is None
    assert ask(new_guest()) is not None


@pytest.mark.parametrize("sanction", ["restrict_duels", "suspend"])
def test_a_sanction_takes_a_waiting_player_out(new_guest, moderator, sanction):
    ask(ada := new_guest())
    moderator.act(ada, sanction)
    assert ask(new_guest()) is None


def test_again_keeps_the_two_for_each_other(race, new_guest):
    ada, bo = finished(race)
    assert ada.again()["rival_until"] == "2027-03-22T11:00:18Z"
    assert ask(stranger := new_guest()) is None
    assert (ada.race["rival_asks_again"], bo.race["rival_asks_again"]) == (False, True)
    assert bo.again()["room"] == ada.again()["room"] is not None
    assert ask(stranger) is None


def test_again_takes_anyone_once_the_rival_has_not_come(race, new_guest, clock):
    ada, _ = finished(race)
    ada.again()
    clock.advance(seconds=14)
    assert ask(stranger := new_guest()) is None
    clock.advance(seconds=1)
    assert ada.again()["room"] == ask(stranger) is not None


def test_a_race_has_no_host_and_no_way_in(race, new_guest):
    ada, _ = race()
    stranger = new_guest()
    assert knock(stranger, ada.code, "Eve").status_code == stranger.get(ada.path).status_code == 404
    for path in ("rounds/1/end", "finish", "successor"):
        assert problem_of(ada.player.post(f"{ada.path}/{path}"))[0] in (403, 404)
    assert ada.player.get(f"{ada.path}/results.csv").status_code in (403, 404)
    assert (ada.room["status"], ada.player.read("/rooms")["items"]) == ("playing", [])


@pytest.mark.parametrize("count", [3, 8])
def test_those_who_ask_at_one_instant_get_one_race_each(transactional_db, new_guest, count):
    players = [new_guest() for _ in range(count)]
    at_once(*(lambda player=player: ask(player) for player in players * 2))
    assert (Round.objects.count(), Waiter.objects.count()) == divmod(count, 2)
    places = Counter(map(ask, players))
    assert (places.pop(None, 0), list(places.values())) == (count % 2, [2] * (count // 2))


def test_two_last_rows_at_one_instant_rate_the_race_once(transactional_db, race):
    racers = race()
    at_once(*(racer.crack for racer in racers))
    assert [racer.race["outcome"] for racer in racers] == ["draw", "draw"]
    assert [racer.player.read("/me/rating")["races"] for racer in racers] == [1, 1]
