"""Where a shortlist is compared, and what is refused."""

import random

import pytest

from pegwise.rules import PRESETS, Board, Row, score
from pegwise.solver import Chooser, OutOfReachError, advise, build_strategy, candidates, review, top_guesses
from tests.support.memory import within_megabytes

GIANT = PRESETS["giant"]
OFF_THE_BOOK = [("112345", 1, 1), ("667890", 0, 3)]


def test_advice_says_that_it_compared_a_shortlist_and_is_always_the_same():
    advice = advise(GIANT, OFF_THE_BOOK)
    assert advice.to_dict()["shortlisted"] is advice.shortlisted is True
    assert advise(GIANT, OFF_THE_BOOK) == advice
    remaining, guess, *_ = advice
    assert top_guesses(GIANT, OFF_THE_BOOK)[0].guess == guess
    assert remaining == len(candidates(GIANT, OFF_THE_BOOK))


def test_the_top_of_a_shortlist_lists_no_twins():
    top = top_guesses(GIANT, [("112233", 1, 1), ("445566", 0, 2)], count=5)
    assert len({each[1:] for each in top}) == 5


def test_counts_stay_exact():
    board, rows = Board(6, 7), [("112345", 1, 1)]
    fitting = [secret for secret in board.secrets() if score(secret, "112345") == (1, 1)]
    assert candidates(board, rows) == fitting


def test_a_shortlist_comes_close_to_the_best_of_every_guess():
    rows = [*OFF_THE_BOOK, ("090817", 1, 2), ("123456", 1, 1)]
    best = top_guesses(GIANT, rows, "expected", 1)[0]
    assert advise(GIANT, rows).shortlisted
    assert best.expected <= top_guesses(GIANT, rows)[0].expected < 1.05 * best.expected


@pytest.mark.parametrize("board", [Board(5, 8), Board(4, 10), PRESETS["bulls-and-cows"]], ids=str)
def test_smaller_boards_compare_every_guess(board):
    assert not advise(board, [("12345"[: board.pegs], 0, 2), ("65781"[: board.pegs], 0, 2)]).shortlisted


@pytest.mark.parametrize(
    "board", [GIANT, Board(6, 8), Board(6, 10, False), Board(6, 10, False, "distinct")], ids=str
)
def test_following_the_advice_cracks_the_code_with_full_skill(board):
    source = random.Random(board.colours)
    secret, rows = "".join(source.sample("1234567890"[: board.colours], 6)), []
    while not rows or rows[-1].code != secret:
        guess = advise(board, rows).next
        rows.append(Row(guess, *score(secret, guess)))
    assert len(rows) <= 9
    assert {row.skill for row in review(board, secret, [row.code for row in rows])} == {100}


def test_a_review_says_which_rows_met_a_shortlist_and_keeps_skill_within_100():
    rows = review(GIANT, "090817", ["112345", "667890", "000111", "090817"])
    assert [row.shortlisted for row in rows[:3]] == [False, True, True]
    assert all(0 < row.skill <= 100 for row in rows)
    assert (rows[0].before, rows[-1].after) == (1_000_000, 1)


@pytest.mark.parametrize(
    "method", ["best", "optimal", "entropy", Chooser(lambda position: position.codes[0])]
)
def test_a_whole_strategy_out_of_reach_is_refused_before_any_work(method):
    advise(GIANT)
    with within_megabytes(20), pytest.raises(OutOfReachError, match=r"1,000,000 codes.*limit is 160,000"):
        build_strategy(GIANT, method)
