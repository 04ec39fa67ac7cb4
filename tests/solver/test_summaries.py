from functools import partial
from random import Random
from statistics import fmean

import pytest

from pegwise.rules import Board, Rules, score
from pegwise.server.progress.services import insights_of, skill_of
from pegwise.solver import InvalidRequestError, advise, candidates, play_opponent, review, summarise

BOARD = Board()
SECRETS = list(BOARD.secrets())


def test_each_loss_is_put_down_to_one_habit():
    guesses = ["1111", "2233", "1114", "4455", "2546", "1234", "6666", "6254"]
    rows, summary = review(BOARD, "6254", guesses), summarise(BOARD, "6254", guesses)
    losses = [(100 - row.skill) / 8 for row in rows]
    assert [row.before == 1 for row in rows] == [False] * 5 + [True] * 3
    assert (summary.skill, summary.luck) == (
        fmean(row.skill for row in rows),
        fmean(row.luck for row in rows),
    )
    assert (summary.opening_loss, summary.missed_loss, summary.missed_row) == (losses[0], sum(losses[5:]), 6)
    assert losses[2] <= summary.contradiction_loss <= sum(losses[2:5])


def test_a_game_with_no_guess_has_no_summary():
    with pytest.raises(InvalidRequestError, match="no guess"):
        summarise(BOARD, "1234", [])


def test_the_computers_levels_have_rising_skills():
    random, rules = Random(1), Rules(4, 6, 10, True)

    def skill(level):
        secrets = random.sample(SECRETS, 200)
        games = ((secret, play_opponent(level, rules, partial(score, secret), random)) for secret in secrets)
        return fmean(summarise(BOARD, secret, [row.code for row in rows]).skill for secret, rows in games)

    medium, hard, perfect = map(skill, ["medium", "hard", "perfect"])
    assert medium + 5 < hard < perfect - 5
    assert perfect == 100


def play(habit, random):
    """A player who keeps to the codes that fit, or one who probes as the solver does; but for one habit."""
    secret, rows = random.choice(SECRETS), []
    while not rows or rows[-1][0] != secret:
        left, lapse = candidates(BOARD, rows), random.random() < 0.6
        if not rows:
            guess = random.choice(["1111", "2221"]) if habit == "weak_openings" and lapse else "1123"
        elif habit == "contradictions" and lapse and len(rows) == 2 and len(left) > 1:
            guess = random.choice("123456") * 4
        elif habit == "missed_wins" and lapse and len(left) == 1:
            guess = random.choice(SECRETS)
        else:
            guess = advise(BOARD, rows).to_dict()["next"] if habit == "probes" else random.choice(left)
        rows.append((guess, *score(secret, guess)))
    return summarise(BOARD, secret, [code for code, *_ in rows])


@pytest.mark.parametrize("habit", ["contradictions", "weak_openings", "missed_wins", "probes", "none"])
def test_an_insight_fires_for_a_player_with_that_habit_alone(habit):
    random = Random(2)
    games = [play(habit, random) for _ in range(200)]
    told = [[insight.habit for insight in insights_of(games[start:])] for start in range(0, 200, 20)]
    if habit in ("probes", "none"):
        assert told == [[]] * 10
    else:
        assert told.count([habit]) >= 8
        assert told.count([habit]) + told.count([]) == 10


def test_nothing_is_said_of_too_few_games():
    weak, sound = (summarise(BOARD, "1234", [first, "1234"]) for first in ("1111", "1123"))
    assert (skill_of([90] * 4), skill_of([90] * 20 + [10])) == (None, 90)
    for games in ([weak] * 4, [weak] * 2 + [sound] * 3, [weak] * 5 + [sound] * 15 + [weak] * 9):
        assert insights_of(games) == []
    assert insights_of([sound, weak, weak, sound, weak]) == [
        ("weak_openings", pytest.approx(weak.opening_loss * 0.6), [1, 2, 4])
    ]
