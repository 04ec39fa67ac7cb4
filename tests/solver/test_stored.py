import random
from statistics import fmean

import pytest

from pegwise.rules import PRESETS, Board, Row, score
from pegwise.solver import advise, build_strategy, replay
from pegwise.solver.make_stored import OPENINGS_ONLY, WIDTHS, every_board, make
from pegwise.solver.stored import FOLDER, board_name, stored_for

WHOLE = [board for board in every_board() if board_name(board) not in OPENINGS_ONLY]
# The best averages in the tables of mikemag/Mastermind.
PUBLISHED = {Board(4, 9): 5.3254, Board(4, 10): 5.6225, Board(5, 9): 5.8073, Board(6, 6): 5.1972}


def tries_by_the_rules(board, tree):
    """Scores each secret with the rules, which share no code with the solver."""
    return [len(tree.play(secret)) for secret in board.secrets()]


@pytest.mark.parametrize("board", WHOLE, ids=board_name)
def test_each_stored_strategy_cracks_every_secret(board):
    strategy = build_strategy(board)
    assert sum(strategy.tries.values()) == board.secret_count
    assert strategy.worst <= 9
    assert strategy.proven == (board_name(board) not in WIDTHS)
    if board.secret_count <= 8**5 and board.pegs < 6:
        tries = tries_by_the_rules(board, strategy.tree)
        assert (sum(tries), max(tries)) == (strategy.total, strategy.worst)


@pytest.mark.parametrize("board", PUBLISHED, ids=board_name)
def test_stored_strategies_beat_the_published_averages(board):
    assert fmean(tries_by_the_rules(board, build_strategy(board).tree)) < PUBLISHED[board] - 0.01


def test_best_plays_the_proven_optimum_of_bulls_and_cows():
    board = PRESETS["bulls-and-cows"]
    strategy = build_strategy(board)
    assert (replay(board, strategy.tree).total, strategy.proven) == (26_274, True)
    for secret in random.Random(1).sample(list(board.secrets()), 40):
        rows = strategy.tree.play(secret)
        assert [advise(board, rows[:played]).next for played in range(len(rows))] == [r.code for r in rows]


def test_all_the_stored_strategies_take_less_than_a_megabyte():
    files = list(FOLDER.iterdir())
    assert {file.stem for file in files} == set(map(board_name, every_board()))
    assert sum(file.stat().st_size for file in files) < 1_000_000


OPTIMA = {
    Board(4, 6): 5625,
    Board(4, 7): 11_228,
    Board(4, 9): 34_666,
    Board(4, 9, False): 14_892,
    Board(4, 10): 55_632,
    Board(4, 10, False): 26_254,
    Board(5, 4): 3954,
    Board(5, 6): 36_721,
    Board(6, 4): 17_281,
}


@pytest.mark.parametrize("board", OPTIMA, ids=board_name)
def test_stored_strategies_reach_the_optimum(board):
    strategy = build_strategy(board)
    assert (sum(tries_by_the_rules(board, strategy.tree)), strategy.proven) == (OPTIMA[board], True)


def test_five_by_eight_beats_the_published_totals():
    assert replay(Board(5, 8), build_strategy(Board(5, 8)).tree).total < 178_582


@pytest.mark.parametrize(
    "board",
    [Board(3, 8), Board(4, 6), Board(4, 6, False), Board(5, 4), Board(4, 7, False, "distinct")],
    ids=board_name,
)
def test_the_command_makes_the_stored_strategies_again(board):
    assert make(board)[0] == stored_for(board)


@pytest.mark.parametrize("board", [Board(4, 5), Board(4, 6, False)], ids=board_name)
def test_advice_stays_optimal_in_other_colours_and_places(board):
    source = random.Random(3)
    palette = "12345678"[: board.colours]
    recolour = str.maketrans(palette, "".join(source.sample(palette, len(palette))))
    first = advise(board).next[::-1].translate(recolour)
    total = 0
    for secret in board.secrets():
        rows = [Row(first, *score(secret, first))]
        while rows[-1].code != secret:
            guess = advise(board, rows).next
            rows.append(Row(guess, *score(secret, guess)))
        total += len(rows)
    assert first != advise(board).next
    assert total == build_strategy(board).total
