import json
from itertools import combinations_with_replacement
from pathlib import Path

import pytest

from pegwise.server.rankings.models import Result
from tests.support.duels import beat, meet
from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of
from tests.support.sweeping import sweep

CASES = json.loads((Path(__file__).parents[2] / "rules/duel_cases.json").read_text())


@pytest.mark.slow
def test_every_pair_of_endings(ada, bob, clock):
    names, start = list(CASES["endings"]), clock.now()
    pairs = [(pair, meet(ada, bob, rules=CASES["rules"])) for pair in combinations_with_replacement(names, 2)]
    sides = [(name, side) for pair, duel in pairs for name, side in zip(pair, duel, strict=True)]
    for day in range(4):
        for name, side in sides:
            ending = CASES["endings"][name]
            # Whoever is to time out plays on the first day; those who stay play on a later one.
            if day == (3 if name.startswith("playing") else 0):
                side.miss(ending["misses"]).play(*[side.to_crack] * ending["cracks"])
            if day == ending["quits_on_day"]:
                side.give_up()
        clock.advance(days=1)
    clock.advance(days=4)
    assert (clock.now() - start).days == 8

    for pair, duel in pairs:
        for mine, theirs, side in ((*pair, duel[0]), (*reversed(pair), duel[1])):
            outcome, points, game, state = side.sees("outcome", "points", "game", "state")
            expected = CASES["results"][mine][names.index(theirs)]
            assert (f"{outcome} {points}" if outcome else "-") == expected, (mine, theirs)
            assert (game["outcome"], game["points"]) == (outcome, points)
            assert mine.startswith(state.replace("_", " "))
    fixed = [CASES["results"][a][names.index(b)] for pair, _ in pairs for a, b in (pair, pair[::-1])]
    assert Result.objects.count() == len(fixed) - fixed.count("-")


def test_points_are_null_until_known(ada, bob):
    first, second = meet(ada, bob)
    assert (first.crack(5).game["status"], first.game["points"]) == ("won", None)
    second.miss(4)
    assert first.sees("status", "outcome", "points") == ("playing", None, None)
    assert ada.stats("played") == (0,)
    second.miss()
    assert first.sees("status", "outcome", "points") == ("finished", "won", 188)
    assert ada.stats("played", "wins", "duel_wins", "points", "average_tries") == (1, 1, 1, 188, 5)


def test_the_loser_plays_on_for_no_points_and_counts_once(ada, bob):
    first, second = meet(ada, bob)
    first.crack()
    assert second.miss().sees("status", "outcome", "waits_for_me") == ("playing", "lost", False)
    assert second.crack().sees("status", "outcome", "points") == ("finished", "lost", 0)
    assert bob.stats("played", "wins", "points") == (1, 0, 0)
    (game,) = bob.read("/games")["items"]
    assert (game["status"], game["outcome"], game["duel"]) == ("won", "lost", second.duel["id"])


def test_a_draw_pays_without_the_bonus_and_leaves_the_streak(ada, bob):
    ada.win()
    for side in meet(ada, bob):
        side.crack(5)
    assert ada.stats("played", "wins", "streak", "duel_wins", "points") == (2, 1, 1, 0, 210 + 150)


def test_only_the_first_three_online_duels_of_a_day_are_ranked(ada, bob, clock):
    assert [beat(ada, bob)[0].duel["ranked"] for _ in range(4)] == [True, True, True, False]
    assert (ada.stats("points"), ada.read("/leaderboards/points")["me"]["points"]) == ((4 * 238,), 3 * 238)
    clock.set("2027-03-22T23:00:00Z")
    assert beat(ada, bob)[0].duel["ranked"]


@pytest.mark.parametrize(
    "points_seen",
    [
        lambda player: player.read("/duels")["items"][0]["points"],
        lambda player: player.read("/me/stats")["points"],
        lambda player: player.read("/games")["items"][0]["points"],
        lambda player: player.read("/leaderboards/points")["me"]["points"],
        lambda player: player.read("/me/export")["statistics"]["points"],
        lambda player: player.read(f"/games/{player.game_id}")["points"],
        lambda player: body_of(player.patch("/me", region="FR"))["points"],
        lambda player: sweep() or Result.objects.get(outcome="won").points,
    ],
    ids=["list", "statistics", "history", "leaderboard", "export", "game", "profile", "sweep"],
)
def test_a_duel_that_ran_out_of_time_unseen_already_shows_its_result(ada, bob, clock, points_seen):
    ada.game_id = meet(ada, bob)[0].crack(5).game["id"]
    clock.advance(days=7)
    assert points_seen(ada) == 188


def test_each_guess_gives_seven_more_days(ada, bob, clock):
    first, _ = meet(ada, bob)
    clock.set("2027-03-25T12:00:00Z")
    assert first.miss().game["deadline"] == first.duel["deadline"] == "2027-04-01T12:00:00Z"
    clock.set("2027-04-01T13:59:00+02:00")
    assert first.miss().sees("opponent_state", "outcome") == ("timed_out", None)
    clock.advance(days=7)
    late = ada.post(f"/games/{first.game['id']}/guesses", number=3, code=first.to_crack)
    assert problem_of(late) == (409, "game_over")


@pytest.mark.parametrize("first_to_look", [0, 1])
def test_who_timed_out_first_does_not_depend_on_who_looks_first(ada, bob, clock, first_to_look):
    sides = meet(ada, bob)
    clock.advance(seconds=1)
    sides[0].miss()
    clock.advance(days=30)
    sides[first_to_look].player.read(f"/games/{sides[first_to_look].game['id']}")
    assert [side.duel["outcome"] for side in sides] == ["draw", "lost"]
    assert [side.duel["game"]["finished_at"] for side in sides] == [
        "2027-03-29T11:00:01Z",
        "2027-03-29T11:00:00Z",
    ]


def test_a_deadline_settled_late_counts_from_when_it_passed(ada, bob, clock):
    meet(ada, bob)[0].crack(5)
    clock.advance(days=15)
    ada.lose()
    bob.win()
    assert (ada.stats("streak", "best_streak"), bob.stats("streak")) == ((0, 1), (1,))
    weeks = [ada.read("/leaderboards/points", period="week", day=day) for day in ("2027-03-29", "2027-04-06")]
    assert [week["me"]["points"] for week in weeks] == [188, 0]


@pytest.mark.usefixtures("transactional_db")
def test_two_last_guesses_at_once_pay_each_player_once(ada, bob):
    for _ in range(5):
        sides = [side.miss(4) for side in meet(ada, bob)]
        # Each is sent twice, as by a page that tries again.
        at_once(*[lambda s=side, game=side.game: s.player.guess(game, s.to_crack) for side in sides * 2])
        assert [side.sees("outcome", "points") for side in sides] == [("draw", 150)] * 2
    assert ada.stats("played", "points") == bob.stats("played", "points") == (5, 750)


@pytest.mark.usefixtures("transactional_db")
def test_a_guess_that_crosses_the_one_that_beats_it_counts_once(ada, bob):
    for _ in range(5):
        first, second = meet(ada, bob)
        second.miss()
        at_once(first.crack, second.miss)
    assert (ada.stats("played", "wins"), bob.stats("played", "wins")) == ((5, 5), (5, 0))


@pytest.mark.usefixtures("transactional_db")
def test_a_deadline_settled_by_several_at_once_pays_once(ada, bob, clock):
    meet(ada, bob)[0].crack(5)
    clock.advance(days=7)
    seen = at_once(lambda: ada.stats("played", "points"), lambda: bob.stats("played", "points"), sweep, sweep)
    assert seen[:2] == [(1, 188), (1, 0)]
