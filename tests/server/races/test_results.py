"""A race between two people, from the count of three to its result."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from pegwise.server.races import uptime
from pegwise.server.rounds.models import Round
from tests.support.player import problem_of
from tests.support.races import ask, pair
from tests.support.sweeping import sweep


def outcomes(*racers):
    return [racer.race["outcome"] for racer in racers]


def races_of(player):
    return player.read("/me/rating")["races"]


def test_a_race_is_one_round_of_four_minutes_after_a_count_of_three(new_guest):
    ada, _ = pair(new_guest(), new_guest())
    assert ada.sees("status", "rounds", "seconds", "hosting", "closed") == ("playing", 1, 240, False, False)
    assert ada.room["rules"] == {"pegs": 4, "colours": 6, "attempts": 10, "repeats": True}
    assert ada.sees("starts_at", "ends_at") == ("2027-03-22T11:00:03Z", "2027-03-22T11:04:03Z")
    assert problem_of(ada.send("1111")) == (409, "round_not_started")


def test_fewer_tries_win_however_late_and_move_both_ratings(race, clock):
    ada, bo = race()
    bo.miss()
    ada.crack(misses=3)
    assert outcomes(ada, bo) == [None, None]
    clock.advance(seconds=239)
    bo.crack(misses=1)
    assert outcomes(ada, bo) == ["lost", "won"]
    assert ada.race["rating_after"] < 1500 < bo.race["rating_after"]
    for racer in (ada, bo):
        assert racer.gets("rated", "rating_before", "provisional") == (True, 1500, True)
        assert racer.player.read("/me/rating")["rating"] == racer.race["rating_after"]
        assert (racer.game["points"], racer.player.stats("played", "points")) == (0, (0, 0))
    assert (bo.race["seconds"], bo.race["rival"]["seconds"]) == (239, 0)


def test_it_ends_as_soon_as_no_row_could_change_the_result(race, clock):
    ada, bo = race()
    bo.miss()
    ada.crack(misses=2)
    assert ada.room["status"] == "playing"
    clock.advance(seconds=1)
    # Their third row could only equal the tries, and later.
    bo.miss()
    assert outcomes(ada, bo) == ["won", "lost"]
    assert problem_of(bo.send("1234")) == (409, "game_over")


@pytest.mark.parametrize("how", ["give_up", "leave", "ten rows", "clock"])
@pytest.mark.parametrize("rival_cracks", [True, False])
def test_every_way_not_to_crack_the_code_is_the_same(race, clock, how, rival_cracks):
    ada, bo = race()
    ada.miss(10 if how == "ten rows" else 1)
    bo.miss()
    if how in ("give_up", "leave"):
        getattr(ada, how)()
    assert outcomes(ada, bo) == [None, None]
    if rival_cracks:
        bo.crack(misses=8)
    clock.advance(minutes=4)
    assert outcomes(ada, bo) == (["lost", "won"] if rival_cracks else ["draw", "draw"])
    assert races_of(ada.player) == races_of(bo.player) == 1


@pytest.mark.parametrize("settled_by", ["a read", "the sweep", "the game"])
def test_no_row_in_45_seconds_calls_it_off_and_costs_that_player_a_minute(race, clock, settled_by):
    ada, bo = race()
    ada.crack()
    clock.advance(seconds=44)
    assert ada.room["status"] == "playing"
    game = bo.game
    clock.advance(seconds=1)
    if settled_by == "the sweep":
        sweep()
        assert Round.objects.get().ended_at
    if settled_by == "the game":
        assert bo.send("1111", game).json()["rule"] == "out_of_time"
    assert ada.gets("called_off", "outcome", "rated") == ("rival_sent_no_row", None, False)
    assert bo.gets("called_off", "wait_until") == ("you_sent_no_row", "2027-03-22T11:01:48Z")
    assert races_of(ada.player) == races_of(bo.player) == 0
    assert ask(ada.player) is None
    clock.advance(seconds=59)
    for path in ("/races/queue", "/races/computer", f"/races/{bo.code}/again"):
        refusal = bo.player.post(path)
        assert (*problem_of(refusal), refusal["Retry-After"]) == (429, "race_wait", "1")
    clock.advance(seconds=1)
    assert ask(bo.player) is None


def test_a_call_off_that_nobody_saw_dates_from_the_45_seconds(race, clock):
    ada, bo = race()
    clock.advance(minutes=5)
    assert ask(ada.player) is None
    assert bo.gets("called_off", "wait_until") == ("you_sent_no_row", "2027-03-22T11:01:48Z")


@pytest.mark.parametrize(("how", "seconds"), [("give_up", 3), ("leave", 3), ("leave", 0)])
def test_going_with_no_row_frees_the_rival_at_once_and_costs_the_minute(new_guest, clock, how, seconds):
    ada, bo = pair(new_guest(), new_guest())
    clock.advance(seconds=seconds)
    getattr(ada, how)()
    assert bo.gets("unrated", "wait_until") == ("called_off", None)
    assert ask(bo.player) is None
    assert problem_of(ada.player.post("/races/queue")) == (429, "race_wait")


@pytest.mark.parametrize(("away", "unrated"), [(14, None), (15, "outage")])
def test_it_is_unrated_once_no_server_ran_for_15_seconds(race, clock, start_server, away, unrated):
    ada, bo = race()
    ada.miss()
    bo.miss()
    # In two outages, which add up.
    for seconds in (8, away - 8):
        clock.advance(seconds=20)
        uptime.beat()
        clock.advance(seconds=seconds)
        start_server()
    assert (len(ada.game["rows"]), ada.race["unrated"]) == (1, unrated)
    ada.crack()
    assert ada.gets("outcome", "unrated") == ("won", unrated)
    assert races_of(bo.player) == (unrated is None)


def test_a_server_that_runs_meanwhile_covers_for_one_that_restarts(race, clock, start_server):
    ada, bo = race()
    bo.miss()
    clock.advance(seconds=30)
    uptime.beat()
    start_server()
    ada.crack()
    assert ada.gets("outcome", "rated") == ("won", True)


def test_nobody_waits_for_a_first_row_that_an_outage_stopped(race, clock, start_server):
    ada, bo = race()
    uptime.beat()
    clock.advance(seconds=50)
    start_server()
    assert ada.gets("called_off", "wait_until") == ("outage", None)
    assert pair(ada.player, bo.player)


def test_only_the_first_three_of_a_day_between_two_count(race, new_guest, clock):
    players = new_guest(), new_guest()

    def draw(*players):
        racers = race(*players)
        promised = racers[0].race["unrated"]
        for racer in racers:
            racer.miss()
            racer.give_up()
        assert racers[0].gets("outcome", "unrated") == ("draw", promised)
        return promised

    assert [draw(*players) for _ in range(4)] == [None, None, None, "daily_limit"]
    assert draw(players[0], new_guest()) is None
    clock.set("2027-03-22T23:00:00Z")
    assert draw(*players) is None
    assert races_of(players[1]) == 4


def test_a_race_and_its_results_are_kept(race, clock):
    ada, bo = race()
    bo.miss()
    game = ada.crack()
    handle, rating = ada.race["rival"]["handle"], ada.player.read("/me/rating")["rating"]
    clock.advance(days=30)
    sweep()
    assert Round.objects.count() == 1
    assert ada.player.read("/me/rating")["rating"] == rating > 1500
    assert ada.player.read(f"/games/{game['id']}")["status"] == "won"
    [rival] = ada.player.read("/players", handles=handle)["items"]
    assert rival["score"] == {"won": 1, "lost": 0, "drawn": 0}


def endings(*racers):
    """As History shows them."""
    games = [racer.player.read("/games")["items"][0] for racer in racers]
    return [(game["end_reason"], game["race_outcome"]) for game in games]


def test_the_guess_that_loses_a_race_is_answered_with_the_end_and_its_reason(race, clock):
    ada, bo = race()
    bo.miss()
    ada.crack(misses=2)
    clock.advance(seconds=1)
    last = bo.miss()
    assert (last["status"], last["end_reason"], last["race_outcome"]) == ("lost", "decided", "lost")
    assert "time" not in bo.send("1234", last).json()["detail"]
    assert endings(ada, bo) == [("cracked", "won"), ("decided", "lost")]


def test_a_race_that_was_cracked_and_lost_says_both(race):
    ada, bo = race()
    bo.miss()
    ada.crack(misses=2)
    bo.crack()
    assert endings(ada, bo) == [("cracked", "lost"), ("cracked", "won")]


def test_giving_up_with_no_row_is_not_told_as_45_seconds_without_one(race):
    ada, bo = race()
    ada.give_up()
    assert [racer.race["called_off"] for racer in (ada, bo)] == ["you_left", "rival_left"]
    assert endings(ada, bo) == [("given_up", "called_off"), ("called_off", "called_off")]


def test_a_racer_is_deleted_after_the_clock_is_set_back(race, clock):
    ada, bo = race()
    ada.miss()
    clock.advance(minutes=-2)
    assert ada.player.delete("/me").status_code == 204
    assert bo.race["called_off"] == "rival_left"


@pytest.mark.parametrize("leaves_by", ["merge", "deletion"])
def test_races_that_have_ended_cost_a_departure_no_statement_each(race, new_guest, leaves_by):
    def statements(nickname, races):
        guest = new_guest()
        new_guest().sign_up(nickname)
        for number in range(races):
            # Wins and losses in turn keep the rating near enough to a newcomer's to be paired at once.
            winner, loser = race(guest, new_guest())[:: 1 if number % 2 else -1]
            loser.miss()
            winner.crack()
        with CaptureQueriesContext(connection) as queries:
            guest.sign_in(nickname) if leaves_by == "merge" else guest.delete("/me")
        return len(queries)

    assert statements("Lucie", 8) == statements("Marie", 2)
