from functools import partial

import pytest

from pegwise.rules import Row, score
from pegwise.solver import LEVELS
from tests.support.duels import Duellist, listed
from tests.support.in_process import at_once, secret_of
from tests.support.player import body_of, problem_of

SECRET = "2345"


@pytest.fixture
def challenge(guest, monkeypatch):
    """A duel in which the computer cracks the code on that try, and has a secret that is no miss."""

    def start(cracks_in, level="hard"):
        rows = [Row(code, *score(SECRET, code)) for code in [*["1122"] * (cracks_in - 1), SECRET]]
        monkeypatch.setattr("pegwise.solver.play_opponent", lambda *_: rows)
        monkeypatch.setattr("pegwise.rules.Board.random_secret", lambda _: "6543")
        duel = body_of(guest.post("/duels", opponent=level, secret=SECRET), 201)
        return Duellist(guest, duel, secret_of(duel["game"]))

    return start


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_a_whole_duel(guest, level):
    duel = body_of(guest.post("/duels", opponent=level, secret=SECRET), 201)
    assert (duel["status"], duel["opponent"], duel["invite"], duel["opponent_rows"]) == (
        "playing",
        level,
        None,
        [],
    )
    guest.solve(duel["game"])
    duel = guest.read(f"/duels/{duel['id']}")
    rows = duel["opponent_rows"]
    assert duel["status"] == "finished"
    assert all(score(SECRET, row["code"]) == (row["exact"], row["misplaced"]) for row in rows)
    assert rows[-1]["code"] == SECRET or len(rows) == 10


def test_its_rows_appear_one_for_each_of_the_players(challenge):
    side = challenge(3)
    seen = [side.miss().sees("opponent_rows", "opponent_state", "outcome") for _ in range(4)]
    assert [(len(rows), *rest) for rows, *rest in seen] == [
        (1, "playing", None),
        (2, "playing", None),
        (3, "cracked", "lost"),
        (3, "cracked", "lost"),
    ]


@pytest.mark.parametrize(("level", "hard_wins"), [("easy", 0), ("medium", 0), ("hard", 1), ("perfect", 1)])
def test_a_win_is_paid_with_the_last_guess(guest, challenge, level, hard_wins):
    assert challenge(6, level).crack(5).game["points"] == 188
    assert guest.stats("duel_wins", "hard_computer_wins") == (1, hard_wins)


def test_a_new_duel_closes_a_decided_one_and_waits_for_an_undecided_one(guest, challenge):
    side = challenge(2).miss()
    refusal = guest.post("/duels", opponent="easy", secret=SECRET)
    assert (problem_of(refusal), refusal.json()["duel"]) == ((409, "duel_undecided"), side.duel["id"])
    assert body_of(side.miss().rematch(SECRET), 201)["opponent"] == "hard"
    assert listed(guest, "status", "outcome") == [("playing", None), ("finished", "lost")]
    assert guest.stats("played") == (1,)


def test_one_left_for_seven_days_is_lost_and_makes_way(guest, challenge, clock):
    side = challenge(5)
    clock.advance(days=7)
    challenge(5)
    assert side.sees("state", "outcome") == ("timed_out", "lost")


def test_they_all_count_for_leaderboards(guest, challenge):
    for _ in range(4):
        challenge(2).crack()
    assert guest.read("/leaderboards/points")["me"]["points"] == 4 * 238


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"secret": "1237"}, "invalid_code"),
        ({"opponent": "genius"}, "invalid_input"),
        ({"rules": {"pegs": 4, "colours": 8, "attempts": 10, "repeats": True}}, "invalid_rules"),
    ],
)
def test_bad_input(guest, body, code):
    assert problem_of(guest.post("/duels", **{"opponent": "easy", "secret": SECRET} | body)) == (422, code)


@pytest.mark.usefixtures("transactional_db")
def test_two_challenges_at_once_make_one_duel(guest):
    answers = at_once(*[partial(guest.post, "/duels", opponent="easy", secret=SECRET)] * 2)
    assert sorted(answer.status_code for answer in answers) == [201, 409]
