from functools import partial
from random import Random
from statistics import mean

import pytest

from pegwise.rules import Board, Clue, Game, InvalidClueError, Rules, score
from pegwise.solver import LEVELS, InvalidRequestError, play_opponent


def play(level, secret, random, rules=Rules()):  # noqa: B008
    return play_opponent(level, rules, partial(score, secret), random)


@pytest.mark.parametrize(
    ("level", "low", "high"),
    [("easy", 9.8, 10), ("medium", 5.5, 6.5), ("hard", 4.5, 4.9), ("perfect", 4.28, 4.4)],
)
def test_each_level_averages_inside_its_range(level, low, high):
    random = Random(1)
    assert low <= mean(len(play(level, secret, random)) for secret in Board().secrets()) <= high


def test_perfect_is_the_optimum_under_any_one_shuffle():
    assert sum(len(play("perfect", secret, Random(7))) for secret in Board().secrets()) == 5625


@pytest.mark.parametrize("secret", ["1111", "1123", "6543"])
def test_no_secret_is_always_perfects_worst_or_best(secret):
    games = [play("perfect", secret, Random(seed)) for seed in range(60)]
    assert len({len(rows) for rows in games}) > 1
    assert len({rows[0].code for rows in games}) > 40


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [Rules(), Rules(5, 8, 3, False), Rules(2, 2, None)], ids=str)
def test_an_opponent_plays_a_legal_finished_game_that_its_seed_repeats(level, rules):
    secret = list(rules.board.secrets())[-2]
    rows = play(level, secret, Random(5), rules)
    game = Game(rules, secret, tuple(row.code for row in rows))
    assert game.status != "playing"
    assert list(game.rows) == rows == play(level, secret, Random(5), rules)
    assert len(set(game.guesses)) == len(rows)


@pytest.mark.parametrize("level", ["hard", "perfect"])
def test_clues_that_contradict_each_other_are_refused(level):
    with pytest.raises(InvalidClueError, match="contradict"):
        play_opponent(level, Rules(), lambda guess: Clue(0, 0), Random(0))


def test_an_unknown_level_is_refused():
    with pytest.raises(InvalidRequestError, match="easy, medium, hard, perfect"):
        play("brutal", "1234", Random(0))
