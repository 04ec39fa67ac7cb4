import pytest

from pegwise.rules import Game, Rules, Tally, add_up, ranks
from pegwise.rules.room import progress

NEW = Game(Rules(attempts=2), "1234")
MISSED = NEW.guess("1111")


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (NEW, "not_started"),
        (NEW.time_out(), "not_started"),
        (NEW.resign(), "lost"),
        (MISSED, "playing"),
        (MISSED.time_out(), "unfinished"),
        (MISSED.guess("2222"), "lost"),
        (MISSED.guess("1234"), "cracked"),
    ],
)
def test_progress(game, expected):
    assert progress(game.status, game.tries, timed_out=game.timed_out) == expected


def test_only_the_time_of_won_rounds_counts():
    assert add_up([Tally(150, 20_000), Tally(0, 240_000), Tally(170, 5)]) == Tally(320, 20_005)
    assert add_up([]) == Tally(0, 0)


def test_points_rank_before_time_and_equals_share_a_rank():
    tallies = {"a": Tally(), "b": Tally(150, 9), "c": Tally(160, 99), "d": Tally(150, 9), "e": Tally(150, 10)}
    assert ranks(tallies) == {"c": 1, "b": 2, "d": 2, "e": 4, "a": 5}
