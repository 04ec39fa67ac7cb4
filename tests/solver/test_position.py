from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise.rules import Board, InvalidClueError, InvalidCodeError, score
from pegwise.solver import InvalidRequestError, candidates, conflict, split
from tests.solver.brute_force import SMALL_BOARDS, fitting, games, quick


@quick
@given(games([*SMALL_BOARDS, Board(), Board(5, 5, False)]))
def test_candidates_are_the_secrets_that_fit_and_include_the_real_one(game):
    board, secret, rows = game
    assert candidates(board, rows) == fitting(board, rows)
    assert secret in candidates(board, rows)


def test_a_blank_clue_rules_out_its_colours():
    codes = candidates(Board(), [("1122", 0, 0)])
    assert len(codes) == 256
    assert not set("".join(codes)) & {"1", "2"}


def test_correcting_an_earlier_row_changes_the_count():
    assert len(candidates(Board(), [("1122", 0, 0), ("1344", 0, 1)])) == 54
    assert len(candidates(Board(), [("1 1 2 2", 1, 0), ["1-3-4-4", 0, 1]])) == 44


@quick
@given(games(), st.data())
def test_a_split_groups_the_codes_by_clue(game, data):
    board, _, rows = game
    guess = data.draw(st.sampled_from(list(board.codes())))
    expected = {}
    for code in fitting(board, rows):
        expected.setdefault(score(code, guess), []).append(code)
    assert split(board, rows, guess) == expected


@quick
@given(games(most_rows=7), st.data())
def test_the_conflict_is_the_earliest_of_the_smallest(game, data):
    board, _, rows = game
    secrets = st.sampled_from(list(board.secrets()))
    rows = [(r.code, *score(data.draw(secrets), r.code)) if data.draw(st.booleans()) else r for r in rows]
    subsets = (s for size in range(len(rows) + 1) for s in combinations(range(1, len(rows) + 1), size))
    expected = next((s for s in subsets if not fitting(board, [rows[number - 1] for number in s])), ())
    assert conflict(board, rows) == expected


@pytest.mark.parametrize(
    ("board", "rows", "expected"),
    [
        (Board(), [("1111", 0, 0), ("1122", 3, 0)], (1, 2)),
        (Board(), [("1234", 1, 1), ("1111", 0, 1)], (2,)),
        (Board(repeats=False), [("1122", 4, 0)], (1,)),
        (Board(5, 8), [(str(1 + row % 8) * 5, 0, 0) for row in range(30)], tuple(range(1, 9))),
    ],
)
def test_known_conflicts(board, rows, expected):
    assert conflict(board, rows) == expected
    assert split(board, rows, rows[0][0]) == {}


@pytest.mark.parametrize(
    ("rows", "error", "cause"),
    [
        ([("1127", 0, 0)], InvalidCodeError, "colour 7"),
        ([("112", 0, 0)], InvalidCodeError, "3 pegs"),
        ([("1234", 3, 1)], InvalidClueError, "impossible"),
        (["1122=1,0"], InvalidRequestError, "a row is a code and two numbers"),
        ([("1122", (1, 0))], InvalidRequestError, "a row is a code and two numbers"),
        ([("1122", 1, 0)] * 31, InvalidRequestError, "at most 30"),
    ],
)
def test_bad_rows_are_refused(rows, error, cause):
    with pytest.raises(error, match=cause):
        candidates(Board(), rows)
