from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from pegwise.rules import Board, Row, score
from pegwise.solver import Chooser, InvalidRequestError, advise, build_strategy, compare, sample

LOWEST = Chooser(lambda position: position.codes[0])


def drawn(board, count, seed):
    source, secrets = Random(seed), list(board.secrets())
    return [secrets[int(source.random() * len(secrets))] for _ in range(count)]


@pytest.mark.parametrize("method", ["knuth", "entropy", "optimal", "best", LOWEST, lambda size: size**3])
@pytest.mark.parametrize("board", [Board(4, 5), Board(3, 6, False, "distinct")], ids=str)
def test_a_sample_takes_the_tries_that_the_whole_strategy_takes_on_its_secrets(board, method):
    tree = build_strategy(board, method).tree
    tries = [len(tree.play(secret)) for secret in drawn(board, 40, 7)]
    found = sample(board, method, 40, seed=7)
    assert found == sample(board, tree, 40, seed=7)
    assert (found.secrets, found.total, found.worst, found.first) == (40, sum(tries), max(tries), tree.guess)
    assert (found.mean, found.error) == pytest.approx((fmean(tries), stdev(tries) / 40**0.5))
    assert +Counter(found.tries) == Counter(tries)


def test_a_board_too_large_for_a_whole_strategy_is_sampled_as_its_advice_plays():
    board, total = Board(6, 8), 0
    for secret in drawn(board, 3, 0):
        rows = []
        while not rows or rows[-1].code != secret:
            guess = advise(board, rows).next
            rows.append(Row(guess, *score(secret, guess)))
        total += len(rows)
    assert sample(board, count=3).total == total


def test_methods_are_compared_on_every_secret_or_on_one_sample():
    assert [each.total for each in compare(Board(), ["knuth", "parts"])] == [5801, 5668]
    assert compare(Board(), ["parts"], 9, seed=2, first="1234") == [
        sample(Board(), "parts", 9, seed=2, first="1234")
    ]
    with pytest.raises(InvalidRequestError, match="a list of methods"):
        compare(Board(), "knuth")
