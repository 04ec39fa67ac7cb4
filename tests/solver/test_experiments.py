"""Openings of one's own, the best few guesses, drawn trees, and methods that are any function."""

import math

import pytest
from hypothesis import given

from pegwise.rules import Board, InvalidCodeError
from pegwise.solver import Chooser, InvalidRequestError, advise, build_strategy, replay, top_guesses
from tests.solver.brute_force import fitting, games, part_sizes, quick


@pytest.mark.slow
def test_entropy_beats_the_published_total_from_the_published_opening():
    pytest.importorskip("numba")
    assert build_strategy(Board(5, 8), "entropy", first="11223").total == 179_704


def test_best_opens_with_any_twin_of_its_stored_opening():
    strategy = build_strategy(Board(), first="6455")
    assert (strategy.first, replay(Board(), strategy.tree).total, strategy.proven) == ("6455", 5625, True)


def test_an_opening_must_be_a_legal_guess():
    with pytest.raises(InvalidCodeError, match="the first guess: 1123 repeats"):
        build_strategy(Board(4, 6, False, "distinct"), "knuth", first="1123")


@quick
@given(games())
def test_the_top_guesses_are_ranked_and_their_figures_are_true(game):
    board, _, rows = game
    codes = fitting(board, rows)
    top = top_guesses(board, rows, "expected", 5)
    assert top[0].guess == advise(board, rows, "expected").next
    assert [round(each.expected, 9) for each in top] == sorted(round(each.expected, 9) for each in top)
    for guess, possible, parts, worst, expected, entropy in top:
        sizes = part_sizes(codes, guess).values()
        assert (possible, parts, worst) == (guess in codes, len(sizes), max(sizes))
        assert expected == pytest.approx(sum(size**2 for size in sizes) / len(codes))
        assert entropy == pytest.approx(-sum(n / len(codes) * math.log2(n / len(codes)) for n in sizes))


def test_playing_the_lowest_code_left_gives_the_published_total():
    strategy = build_strategy(Board(), Chooser(lambda position: position.codes[0]))
    assert (strategy.total, strategy.worst) == (7471, 9)


def test_a_chooser_sees_the_rows_and_can_split_the_codes():
    def fewest_at_worst(position):
        assert position.codes == fitting(position.board, position.rows)
        sizes = {guess: max(map(len, position.split(guess).values())) for guess in position.board.codes()}
        return min(sizes, key=lambda guess: (sizes[guess], guess not in position.codes))

    board = Board(3, 3)
    assert build_strategy(board, Chooser(fewest_at_worst)).tree == build_strategy(board, "knuth").tree


@pytest.mark.parametrize(
    ("method", "cause"),
    [
        (lambda position: position.codes[0], "wrap one that takes a position and returns a guess in Chooser"),
        (lambda size: "1122", "returned '1122'"),
        (Chooser(lambda position: "1127"), "returned '1127' as its opening: colour 7"),
        (Chooser(lambda position: None), "returned None"),
    ],
)
@pytest.mark.parametrize("work", [advise, lambda board, _, method: build_strategy(board, method)])
def test_a_wrong_kind_of_method_is_told_so(work, method, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        work(Board(), [], method)


def test_a_tree_is_drawn_with_a_line_or_a_node_for_each_guess():
    tree = build_strategy(Board(2, 2), "knuth").tree
    assert tree.dumps("text") == "11\n  0,0: 22\n  1,0: 12\n    0,2: 21\n"
    dot = tree.dumps("dot")
    assert (dot.count("[label="), dot.count("->")) == (7, 3)
    with pytest.raises(InvalidRequestError, match="json, text, dot"):
        tree.dumps("yaml")
