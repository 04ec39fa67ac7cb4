"""The search against an exhaustive one, with no pruning and no symmetry."""

import json
import math
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import assume, given

import pegwise
from pegwise.rules import Board
from pegwise.solver import NoStrategyError, advise, build_strategy, replay
from pegwise.solver.position import Position
from pegwise.solver.search.workspace import EVERY_GUESS, IMPOSSIBLE, UNCAPPED, tables_for, workspaces_for
from tests.solver.brute_force import clue, fitting, games, quick

TINY_BOARDS = [
    Board(2, 2),
    Board(2, 5),
    Board(2, 6, False),
    Board(3, 2),
    Board(3, 3),
    Board(3, 4, False),
    Board(4, 2),
    Board(5, 2),
    Board(2, 6, False, "distinct"),
    Board(3, 4, False, "distinct"),
    Board(4, 4, False, "distinct"),
]


def total_after(board, codes, guess, tries=math.inf, consistent=False):
    parts = {}
    for secret in codes:
        if secret != guess:
            parts.setdefault(clue(secret, guess), []).append(secret)
    if list(codes) in parts.values():
        return math.inf
    return len(codes) + sum(least_total(board, tuple(part), tries - 1, consistent) for part in parts.values())


@cache
def least_total(board, codes, tries=math.inf, consistent=False):
    guesses = codes if consistent else board.codes()
    return (
        min(total_after(board, codes, guess, tries, consistent) for guess in guesses) if tries else math.inf
    )


@pytest.mark.parametrize("max_tries", [None, 1, 2, 3, 4, 5])
@pytest.mark.parametrize("board", TINY_BOARDS, ids=str)
def test_the_search_equals_an_exhaustive_one(board, max_tries):
    expected = least_total(board, tuple(board.secrets()), max_tries or math.inf)
    if expected == math.inf:
        with pytest.raises(NoStrategyError, match=f"no strategy cracks every secret in {max_tries} tr"):
            build_strategy(board, "optimal", max_tries=max_tries)
        return
    strategy = build_strategy(board, "optimal", max_tries=max_tries)
    tries = [len(strategy.tree.play(secret)) for secret in board.secrets()]
    assert (strategy.total, sum(tries), strategy.proven) == (expected, expected, True)
    assert max(tries) == strategy.worst <= (max_tries or math.inf)


@pytest.mark.parametrize("board", [*TINY_BOARDS, Board(3, 4), Board(6, 2)], ids=str)
def test_among_consistent_guesses_the_search_equals_an_exhaustive_one(board):
    strategy = build_strategy(board, "optimal", consistent=True)
    assert (strategy.total, strategy.proven) == (
        least_total(board, tuple(board.secrets()), consistent=True),
        True,
    )
    for secret in board.secrets():
        rows = strategy.tree.play(secret)
        assert all(row.code in fitting(board, rows[:played]) for played, row in enumerate(rows))


@pytest.mark.parametrize("first", ["111", "121", "321"])
@pytest.mark.parametrize("method", ["optimal", "best"])
def test_from_a_given_opening_the_search_equals_an_exhaustive_one(method, first):
    board = Board(3, 3)
    strategy = build_strategy(board, method, first=first)
    assert (strategy.first, strategy.total) == (first, total_after(board, tuple(board.secrets()), first))


@quick
@given(
    games(
        [
            Board(2, 6),
            Board(3, 5, False, "distinct"),
            Board(3, 3),
            Board(3, 4),
            Board(3, 5, False),
            Board(4, 3),
        ],
        most_rows=2,
    )
)
def test_optimal_advice_is_optimal_from_any_position(game):
    board, _, rows = game
    codes = tuple(fitting(board, rows))
    assume(2 < len(codes) < 17)
    advice = advise(board, rows, "optimal")
    assert advice.proven
    assert total_after(board, codes, advice.next) == least_total(board, codes)


@pytest.mark.parametrize(("max_tries", "total", "worst"), [(None, 5625, 6), (5, 5626, 5)])
def test_the_published_optima(max_tries, total, worst):
    strategy = build_strategy(Board(), "optimal", max_tries=max_tries)
    assert (strategy.total, strategy.worst, strategy.proven) == (total, worst, True)
    assert replay(Board(), strategy.tree).total == total


@pytest.mark.slow
def test_the_published_optimum_of_bulls_and_cows():
    pytest.importorskip("numba")
    strategy = build_strategy(Board(4, 10, False, "distinct"), "optimal", seconds=math.inf)
    assert (strategy.total, strategy.proven) == (26_274, True)


@quick
@given(
    games(
        [Board(4, 8), Board(5, 5), Board(6, 4), Board(5, 6, False), Board(4, 8, False, "distinct")],
        most_rows=3,
    )
)
def test_bounding_by_mixes_loses_no_guess_that_scoring_them_all_would_list(game):
    pytest.importorskip("numba")
    from pegwise.solver.search import compiled, plain

    board, _, rows = game
    position = Position.of(board, rows)
    assume(len(position.codes) > 2)
    tables, [work] = tables_for(position.space), workspaces_for(position.space, len(position.codes), 1)
    work.played[: len(position.rows)] = position.played

    def listed(steps, limit, width):
        count, others = steps.shortlist(
            tables, work, position.codes, len(position.rows), UNCAPPED, limit, width
        )
        return work.shortlists[len(position.rows), :count].tolist(), others

    assert listed(compiled, IMPOSSIBLE, 5)[0] == listed(plain, IMPOSSIBLE, 5)[0]
    least = listed(plain, 0, EVERY_GUESS)[1]
    assert listed(compiled, 0, EVERY_GUESS)[1] <= least
    if len(position.codes) > 2 * tables.clue_count:
        assert listed(compiled, least + 3, EVERY_GUESS)[0] == listed(plain, least + 3, EVERY_GUESS)[0]


def test_more_threads_than_cores_find_the_same_strategy(monkeypatch):
    pytest.importorskip("numba")
    trees = []
    for count in (1, 7):
        for module in ("passes", "threads"):
            monkeypatch.setattr(f"pegwise.solver.search.{module}.thread_count", lambda count=count: count)
        trees.append([build_strategy(Board(4, 7), "optimal", first=first).tree for first in (None, "1122")])
    assert trees[0] == trees[1]


def test_a_search_out_of_time_gives_its_best_unproven():
    strategy = build_strategy(Board(5, 6), "optimal", seconds=0.05)
    assert strategy.proven is False
    assert replay(Board(5, 6), strategy.tree).total == strategy.total < 4.8 * strategy.secrets
    assert advise(Board(5, 6), [], "optimal", seconds=0.05).proven is False


def test_progress_holds_the_best_strategy_so_far():
    seen = []
    strategy = build_strategy(Board(4, 6), "optimal", seconds=math.inf, progress=seen.append)
    assert seen[0].best is None
    assert seen[-1].best.total >= strategy.total


def test_a_cap_out_of_time_is_not_called_impossible():
    with pytest.raises(NoStrategyError, match="one may still exist"):
        build_strategy(Board(5, 6), "optimal", max_tries=5, seconds=0.01)


def test_an_error_in_the_listener_stops_the_search():
    def interrupt(progress):
        if progress.best:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_strategy(Board(5, 6), "optimal", seconds=math.inf, progress=interrupt)


ANSWERS = """
import math
from pegwise.rules import Board
from pegwise.solver import advise, build_strategy
from pegwise.solver.position import Position
from pegwise.solver.search.jit import COMPILED
from pegwise.solver.search.passes import Search

narrow = Search(Position.of(Board(5, 4)))
answers = [
    build_strategy(Board(3, 6), "optimal").tree.to_dict(),
    build_strategy(Board(3, 7), "optimal", max_tries=6).tree.to_dict(),
    build_strategy(Board(4, 4), "optimal", max_tries=4).tree.to_dict(),
    build_strategy(Board(4, 5, False), "optimal").tree.to_dict(),
    build_strategy(Board(3, 7, False, "distinct"), "optimal").tree.to_dict(),
    build_strategy(Board(3, 5), "optimal", consistent=True, first="112").tree.to_dict(),
    advise(Board(), [("1122", 1, 1)], "optimal").to_dict(),
    [[narrow.total, narrow.first] for _ in narrow.widen(math.inf, lambda *_: None, (1, 2))],
]
"""


def run_python(program, **environment):
    done = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_without_numba_every_answer_is_the_same():
    pytest.importorskip("numba")
    here = {}
    exec(ANSWERS, here)
    program = f"import json, sys; sys.modules['numba'] = None{ANSWERS}print(json.dumps([COMPILED, answers]))"
    assert here["COMPILED"]
    assert json.loads(run_python(program)) == [False, here["answers"]]


def test_kernels_load_where_no_folder_is_writable(tmp_path):
    pytest.importorskip("numba")
    # Root can write anywhere, so a file stands where each cache folder would be made.
    shutil.copytree(
        Path(pegwise.__file__).parent,
        tmp_path / "pegwise",
        ignore=shutil.ignore_patterns("__pycache__", "server", "bundle"),
    )
    blocked = tmp_path / "pegwise/solver/search/__pycache__"
    blocked.touch()
    program = "from pegwise.solver.search.branch import least_total; print(least_total.stats.cache_path)"
    folders = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    assert run_python(program, PYTHONPATH=str(tmp_path), **folders) == "None\n"
