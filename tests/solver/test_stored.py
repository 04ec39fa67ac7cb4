import random

import pytest

from pegwise.rules import Board, Row, score
from pegwise.solver import advise, build_strategy, replay
from pegwise.solver.make_stored import WIDTHS, every_board, make
from pegwise.solver.stored import board_name, stored_for


@pytest.mark.parametrize("board", list(every_board()), ids=board_name)
def test_each_stored_strategy_cracks_every_secret(board):
    strategy = build_strategy(board)
    tries = [len(strategy.tree.play(secret)) for secret in board.secrets()]
    assert (sum(tries), max(tries)) == (strategy.total, strategy.worst)
    assert strategy.worst <= 8
    assert strategy.proven == (board not in WIDTHS)


@pytest.mark.parametrize(("board", "total"), [(Board(4, 6), 5625), (Board(4, 7), 11228), (Board(5, 4), 3954)])
def test_stored_strategies_reach_the_optimum(board, total):
    assert replay(board, build_strategy(board).tree).total == total


def test_the_largest_board_beats_the_published_totals():
    assert build_strategy(Board(5, 8)).total < 179_000


@pytest.mark.parametrize("board", [Board(3, 8), Board(4, 6), Board(4, 6, False), Board(5, 4)], ids=board_name)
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
