"""How a round starts, how it ends, and what it earns."""

from datetime import datetime, timedelta

import pytest

from pegwise.server.games.deadlines import settle_games
from pegwise.server.games.models import StoredGame
from pegwise.server.rankings.models import Result
from pegwise.server.rounds.services import next_deadline, settle_rounds
from tests.support.in_process import LocalPlayer, secret_of
from tests.support.player import body_of, problem_of
from tests.support.rooms import MISS, SECRET, knock

OUT_OF_TIME = (409, "game_over", "out_of_time")


def refusal(response):
    return *problem_of(response), response.json().get("rule")


def test_standings_add_up_the_usual_points_and_part_equals_by_time(under_way, clock):
    host, ada, bo, cy, di = under_way("Ada", "Bo", "Cy", "Di", rounds=2)
    clock.advance(seconds=10)
    assert bo.crack(misses=2)["points"] == 170
    clock.advance(milliseconds=2500)
    ada.crack(misses=2)
    cy.play(*[MISS] * 10)
    assert host.sees("status", "cracked", "secret", "best") == ("playing", 2, None, None)
    assert host.lists("points", "rank") == [(0, None)] * 4
    di.give_up()
    assert cy.sees("status", "secret") == ("between", SECRET)
    assert cy.lists("status", "round_points", "seconds", "points", "rank") == [
        ("cracked", 170, 12.5, 170, 2),
        ("cracked", 170, 10, 170, 1),
        ("lost", 0, None, 0, 3),
        ("lost", 0, None, 0, 3),
    ]
    assert cy.room["best"] == {"name": "Bo", "rows": bo.game["rows"]}

    host.start(2)
    clock.advance(seconds=4)
    ada.crack(misses=1)
    clock.advance(seconds=1)
    bo.crack(misses=1)
    clock.advance(seconds=100)
    cy.crack()
    ended = host.end(2)
    assert (ended["status"], ended["best"]["name"]) == ("finished", "Cy")
    assert host.lists("points", "rank") == [(350, 2), (350, 1), (190, 3), (0, 4)]
    assert [(each["round"], each["game"]["status"]) for each in cy.room["my_games"]] == [
        (1, "lost"),
        (2, "won"),
    ]

    assert not Result.objects.exists()
    assert ada.player.stats("played", "points", "streak", "level") == (0, 0, 0, 1)
    assert [game["points"] for game in ada.player.read("/games", mode="room")["items"]] == [180, 170]


def test_a_guess_counts_from_the_start_to_the_last_instant_of_the_clock(gather, clock):
    host, ada, bo, _ = gather("Ada", "Bo", "Cy", seconds=30)
    room = host.start()
    now, starts_at, ends_at = (datetime.fromisoformat(room[name]) for name in ("now", "starts_at", "ends_at"))
    assert (now, (starts_at - now).seconds, (ends_at - starts_at).seconds) == (clock.now(), 3, 30)
    clock.advance(milliseconds=2999)
    assert problem_of(ada.send(SECRET)) == (409, "round_not_started")
    assert (ada.game["status"], ada.game["rows"]) == ("playing", [])
    clock.advance(milliseconds=1)
    ada.play(MISS)
    clock.advance(milliseconds=29_999)
    before, after = bo.game, bo.play(MISS)
    clock.advance(milliseconds=1)
    assert refusal(bo.send(SECRET, after)) == OUT_OF_TIME
    assert body_of(bo.send(MISS, before))["rows"] == after["rows"]
    assert host.lists("status", "points") == [("unfinished", 0), ("unfinished", 0), ("not_started", 0)]
    assert {(game.finished_at, game.points) for game in StoredGame.objects.all()} == {(ends_at, 0)}


def test_a_guess_that_waits_for_its_turn_past_the_clock_is_refused(under_way, clock, monkeypatch):
    _, ada = under_way("Ada", seconds=30)
    game = ada.game
    waited = "pegwise.server.rounds.policy.Policy.follow_clock_set_back"
    monkeypatch.setattr(waited, lambda *_: clock.advance(seconds=30))
    assert refusal(ada.send(SECRET, game)) == OUT_OF_TIME
    assert ada.game["rows"] == []


LOOKS = {
    "the host": lambda host, _: host.room,
    "the host's list": lambda host, _: host.player.read("/rooms"),
    "a player elsewhere": lambda _, ada: ada.player.read("/me"),
    "a stranger at the door": lambda host, _: LocalPlayer().read(f"{host.path}/door"),
    "the sweep of rooms": lambda *_: settle_rounds(),
    "the sweep of games": lambda *_: settle_games(),
}


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_a_round_ends_by_its_clock_whoever_looks_first(under_way, clock, look):
    host, ada, _ = under_way("Ada", "Bo")
    assert next_deadline() == clock.now() + timedelta(minutes=4)
    clock.advance(minutes=4)
    look(host, ada)
    assert (next_deadline(), StoredGame.objects.filter(status="playing").count()) == (None, 0)
    assert host.sees("status", "hosting") == ("between", True)
    assert ada.sees("status", "hosting") == ("between", False)


def test_a_round_with_no_clock_ends_after_a_day_with_no_guess(under_way, clock):
    host, ada, bo = under_way("Ada", "Bo", seconds=None)
    waiting = bo.game
    for _ in range(2):
        clock.advance(hours=23)
        ada.play(MISS)
    clock.advance(hours=24, seconds=-1)
    settle_games()
    assert host.sees("status", "ends_at") == ("playing", None)
    clock.advance(seconds=1)
    assert refusal(bo.send(SECRET, waiting)) == OUT_OF_TIME
    assert host.sees("status", "secret") == ("between", SECRET)


def test_the_host_starts_and_ends_each_round_once(gather, new_guest, clock):
    [host] = gather(rounds=2, rules={"pegs": 5, "colours": 8, "attempts": 3, "repeats": False})

    def start(number, **body):
        return host.player.post(f"{host.path}/rounds", number=number, **body)

    assert problem_of(start(1)) == (409, "no_players")
    ada = host.admit(new_guest(), "Ada")
    assert problem_of(start(2)) == problem_of(start(0)) == (409, "wrong_number")
    assert problem_of(start(1, secret="1234")) == (422, "invalid_code")
    assert problem_of(start(1, secret="11234")) == (422, "invalid_secret")
    assert problem_of(host.player.post(f"{host.path}/rounds/1/end")) == (404, "unknown_round")
    assert problem_of(ada.player.post(f"{host.path}/rounds", number=1)) == (404, "not_the_host")
    host.start(secret="8 7 6 5 4")
    game = ada.game
    assert start(1, secret="12345").status_code == 200
    assert (ada.game, secret_of(game)) == (game, "87654")
    assert problem_of(start(2)) == (409, "round_under_way")
    assert host.end() == host.end()
    assert refusal(ada.send("87654")) == OUT_OF_TIME
    host.start(2, secret=None)
    assert host.end(1)["status"] == "playing"
    assert host.end(2)["secret"] == secret_of(ada.game)
    assert problem_of(start(3)) == (409, "room_finished")


def test_those_who_have_gone_hold_nothing_up_and_come_back_to_the_same_game(under_way, moderator):
    host, ada, bo, cy, di, ed = under_way("Ada", "Bo", "Cy", "Di", "Ed")
    game = bo.play(MISS)
    bo.leave()
    assert problem_of(bo.send(SECRET, game)) == (404, "not_in_room")
    assert body_of(knock(bo.player, host.code, "Bo"), 201)["game"] == game
    host.remove(bo)
    assert problem_of(bo.send(SECRET, game)) == (404, "removed_from_room")
    given_up = ed.give_up()
    ed.leave()
    assert body_of(knock(ed.player, host.code, "Ed"), 201)["game"] == given_up
    moderator.act(cy.player, "suspend")
    ada.crack()
    assert host.sees("status") == ("playing",)
    di.leave()
    assert host.sees("status") == ("between",)
    assert bo.player.read(f"/games/{game['id']}")["ending"] == "out_of_time"


def test_a_round_that_everyone_has_left_waits_for_them(under_way):
    host, ada = under_way("Ada")
    host.remove(ada)
    assert host.admit(ada.player, "Ada").crack()["secret"] == SECRET


def test_a_late_arrival_plays_the_round_under_way_and_has_nothing_for_the_last(under_way, new_guest, clock):
    host, ada = under_way("Ada")
    ada.crack(misses=5)
    host.start(2)
    clock.advance(seconds=63)
    late = host.admit(new_guest(), "Bo")
    assert late.game["deadline"] == late.room["ends_at"]
    assert late.lists("points", "rank") == [(140, 1), (0, 2)]
    ada.give_up()
    late.crack()
    assert late.lists("points", "rank", "seconds") == [(140, 2, None), (190, 1, 60)]
    late.leave()
    assert (ada.lists("name", "rank"), ada.room["best"]) == ([("Ada", 1)], None)


def test_a_player_can_be_in_two_rounds_at_once(under_way, gather, clock):
    _, ada = under_way("Ada")
    [other_host] = gather()
    elsewhere = other_host.admit(ada.player, "Ada")
    other_host.start()
    clock.advance(seconds=3)
    elsewhere.crack()
    assert (ada.game["status"], elsewhere.game["status"]) == ("playing", "won")


@pytest.mark.parametrize("reason", ["ended_by_host", "out_of_time"])
def test_a_game_that_was_cut_short_says_why(under_way, clock, reason):
    host, ada, bo = under_way("Ada", "Bo", seconds=30)
    game = ada.play(MISS)
    bo.give_up()
    host.end() if reason == "ended_by_host" else clock.advance(seconds=30)
    late = ada.send(SECRET, game).json()
    assert (late["end_reason"], "time ran out" in late["detail"]) == (reason, reason == "out_of_time")
    assert (ada.game["end_reason"], bo.game["end_reason"]) == (reason, "given_up")


def test_someone_who_joins_between_rounds_did_not_fail_the_last_one(under_way, new_guest):
    host, ada = under_way("Ada")
    ada.crack()
    assert [each["round"] for each in ada.room["my_games"]] == [1]
    host.admit(new_guest(), "Bo")
    assert host.sees("cracked", "round_players", "player_count") == (1, 1, 2)
    assert host.lists("in_round") == [(True,), (False,)]


def test_phones_wait_for_the_walls_podium(under_way, clock):
    host, ada = under_way("Ada", rounds=1)
    ada.crack()
    assert ada.sees("status", "podium_at") == ("finished", "2027-03-22T11:03:03Z")
    clock.advance(seconds=20)
    body_of(host.player.post(f"{host.path}/finish"))
    assert ada.sees("podium_at") == ("2027-03-22T11:00:23Z",)


def test_a_round_that_has_begun_stays_begun_when_the_clock_is_set_back(under_way, clock):
    host, ada, bo = under_way("Ada", "Bo")
    clock.advance(seconds=20)
    game, untouched = ada.play(MISS), bo.game
    clock.advance(minutes=-2)
    assert (ada.send(SECRET, game).status_code, bo.send(MISS, untouched).status_code) == (200, 200)
    assert host.lists("seconds")[0] == (20,)
