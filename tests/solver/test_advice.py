import math
import subprocess
import sys

import pytest
from hypothesis import given

from pegwise.rules import Board
from pegwise.solver import InvalidRequestError, advise, candidates
from tests.solver.brute_force import fitting, games, part_sizes, quick

# Whole numbers throughout, so that ties are exact: the most entropy is the least product of size ** size.
MEASURES = {
    "knuth": max,
    "parts": lambda sizes: -len(sizes),
    "entropy": lambda sizes: math.prod(size**size for size in sizes),
    "expected": lambda sizes: sum(size**2 for size in sizes),
    math.sqrt: lambda sizes: round(sum(map(math.sqrt, sizes)), 9),
}


@pytest.mark.parametrize("method", MEASURES)
@quick
@given(games())
def test_one_step_methods_look_at_every_code_and_break_ties_as_promised(method, game):
    board, _, rows = game
    codes = fitting(board, rows)
    expected = min(
        board.codes(), key=lambda g: (MEASURES[method](part_sizes(codes, g).values()), g not in codes)
    )
    assert advise(board, rows, method).to_dict() == {"remaining": len(codes), "next": expected}


def test_knuths_second_guess():
    assert advise(Board(), [("1122", 1, 0)], "knuth").to_dict() == {"remaining": 256, "next": "1344"}


def test_a_conflict_is_named():
    assert advise(Board(), [("1111", 0, 0), ("1122", 3, 0)]).to_dict() == {"remaining": 0, "conflict": [1, 2]}


@quick
@given(games())
def test_best_always_makes_progress(game):
    board, _, rows = game
    codes = fitting(board, rows)
    guess = advise(board, rows).next
    assert [guess] == codes or len(part_sizes(codes, guess)) > 1


@pytest.mark.parametrize("method", MEASURES)
@quick
@given(games())
def test_consistent_advice_is_the_best_of_the_codes_left(method, game):
    board, _, rows = game
    codes = fitting(board, rows)
    expected = min(codes, key=lambda guess: MEASURES[method](part_sizes(codes, guess).values()))
    assert advise(board, rows, method, consistent=True).next == expected


def test_after_4089_scores_nothing_no_code_holds_one_of_its_digits():
    left = candidates(Board(4, 10, False, "distinct"), [("4089", 0, 0)])
    assert (len(left), set("".join(left))) == (360, set("123567"))


@pytest.mark.parametrize("method", ["fastest", None, lambda size: math.nan])
def test_a_bad_method_is_refused(method):
    with pytest.raises(InvalidRequestError, match="method"):
        advise(Board(), [], method)


def test_what_the_server_calls_never_imports_numba():
    program = """
import random, sys
from pegwise.rules import Board, Rules, score
from pegwise.solver import advise, play_opponent, review
advise(Board(5, 8), [("11112", 1, 0)])
review(Board(), "1234", ["1111", "1234"])
play_opponent("perfect", Rules(), lambda guess: score("1234", guess), random.Random(0))
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
