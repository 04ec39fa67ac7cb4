import ast
import doctest
import random
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import rules
from pegwise.rules import Board, Game, GameOverError, InvalidRulesError, Rules, level, level_start


def test_a_move_leaves_the_earlier_game_as_it_was():
    start = Game(Rules(), "1234")
    assert start.guess("1 1 2 2").rows == (("1122", 1, 1),)
    assert start.resign().status == "lost"
    assert (start.rows, start.status) == ((), "playing")


def test_printing_a_game_does_not_show_its_secret():
    assert "6543" not in repr(Game(Rules(), "6543").guess("1111"))


@pytest.mark.parametrize(
    "ended",
    [Game(Rules(), "1234", ("1234",)), Game(Rules(), "1234").resign(), Game(Rules(), "1234").time_out()],
)
def test_an_ended_game_takes_no_move(ended):
    with pytest.raises(GameOverError, match=ended.status):
        ended.guess("1111")
    with pytest.raises(GameOverError):
        ended.resign()
    with pytest.raises(GameOverError):
        ended.time_out()


def test_only_a_win_earns_points():
    game = Game(Rules(), "1234").guess("1111")
    assert [rules.points(state) for state in (game, game.resign(), game.guess("1234"))] == [0, 0, 180]


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ((2, 6, 10, True), "pegs must be a whole number from 3 to 6"),
        ((4, 11, 10, True), "colours must be a whole number from 4 to 10"),
        ((4, 10, 10, True, "distinct"), "distinct guesses need a secret without repeats"),
        ((4, 6, 31, True), "attempts must be a whole number from 1 to 30"),
        ((4, 6, True, True), "attempts"),
        ((4, 6, 10, "yes"), "repeats must be true or false"),
        ((5, 4, 10, False), "5 pegs from 4 colours without repeats is impossible"),
    ],
)
def test_bad_custom_rules_name_their_cause(chosen, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        rules.custom_rules(*chosen)


@pytest.mark.parametrize("board", [Board(2, 4, True), Board(3, 4, False)])
def test_every_secret_is_about_equally_likely(board, monkeypatch):
    source = random.Random(1)
    monkeypatch.setattr("pegwise.rules.board.SystemRandom", lambda: source)
    drawn = Counter(board.random_secret() for _ in range(board.secret_count * 500))
    assert set(drawn) == set(board.secrets())
    assert 420 < min(drawn.values()) <= max(drawn.values()) < 580


def test_levels_start_where_the_rules_say():
    assert [level_start(number) for number in (1, 2, 3, 4)] == [0, 500, 1500, 3000]


@given(st.integers(2, 10**9))
def test_a_level_is_reached_exactly_at_its_start(number):
    assert (level(level_start(number) - 1), level(level_start(number))) == (number - 1, number)


def test_the_rules_import_only_the_standard_library():
    imported = set()
    for source in Path(rules.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(source.read_text())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"pegwise"}


def test_the_docs_run_and_name_the_whole_api():
    page = Path(__file__).parents[2] / "docs/rules.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
    assert [name for name in rules.__all__ if f"`{name}" not in page.read_text()] == []
