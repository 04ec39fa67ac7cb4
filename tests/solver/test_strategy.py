import json
import math
from collections import Counter

import pytest

from pegwise.rules import Board, Clue
from pegwise.solver import (
    InvalidRequestError,
    InvalidTreeError,
    NoStrategyError,
    Tree,
    advise,
    build_strategy,
    building,
    replay,
)


@pytest.mark.parametrize(
    ("method", "total", "worst", "first"),
    [("knuth", 5801, 5, "1122"), ("parts", 5668, 6, "1123"), ("expected", 5696, 6, "1123")],
)
def test_the_published_totals(method, total, worst, first):
    strategy = build_strategy(Board(), method)
    assert strategy.to_dict() == {"secrets": 1296, "total": total, "worst": worst, "first": first}
    assert strategy.tries == Counter(len(strategy.tree.play(secret)) for secret in Board().secrets())


@pytest.mark.parametrize("method", ["knuth", "parts", "entropy", "expected", lambda size: size**3])
@pytest.mark.parametrize("board", [Board(2, 8), Board(3, 7, False), Board(4, 6), Board(5, 5, False)], ids=str)
def test_compiled_methods_build_the_same_trees(board, method, monkeypatch):
    pytest.importorskip("numba")
    plain = build_strategy(board, method).tree
    monkeypatch.setattr(building, "_WORTH_COMPILING", 0)
    assert build_strategy(board, method).tree == plain


@pytest.mark.parametrize("method", ["entropy", "best"])
def test_a_strategy_plays_what_advice_says(method):
    board = Board(5, 6)
    tree = build_strategy(board, method).tree
    for secret in list(board.secrets())[::311]:
        rows = tree.play(secret)
        assert [advise(board, rows[:n], method).next for n in range(len(rows))] == [row.code for row in rows]


def test_a_method_that_never_splits_is_stopped():
    with pytest.raises(NoStrategyError, match="uncracked after 30 tries"):
        build_strategy(Board(3, 4), math.sqrt)


def test_a_cap_on_tries():
    assert build_strategy(Board(), "knuth", max_tries=5).total == 5801
    assert build_strategy(Board(), "best", max_tries=5).total == 5626
    with pytest.raises(NoStrategyError, match="needs 6 tries"):
        build_strategy(Board(), "parts", max_tries=5)


@pytest.mark.parametrize(
    "limits", [{"max_tries": 0}, {"max_tries": 31}, {"max_tries": 2.5}, {"seconds": 0}, {"seconds": math.nan}]
)
def test_bad_limits_are_refused(limits):
    with pytest.raises(InvalidRequestError, match="must be"):
        build_strategy(Board(), "optimal", **limits)


def test_a_tree_is_saved_loaded_and_replayed(tmp_path):
    strategy = build_strategy(Board(), "knuth")
    strategy.tree.save(tmp_path / "knuth.json")
    saved = json.loads((tmp_path / "knuth.json").read_text())
    assert (saved["guess"], saved["next"]["1,0"]["guess"]) == ("1122", "1344")
    assert saved["next"]["0,4"] == {"guess": "2211", "next": {}}
    assert "4,0" not in saved["next"]
    assert Tree.load(tmp_path / "knuth.json") == strategy.tree
    assert replay(Board(), strategy.tree).to_dict() == strategy.to_dict()


def test_replay_names_what_a_tree_misses():
    tree = Tree("12", {Clue(0, 2): Tree("21", {})})
    assert replay(Board(2, 2, False), tree).tries == {1: 1, 2: 1}
    with pytest.raises(InvalidTreeError, match="does not crack 11: it has no guess after 12=1,0"):
        replay(Board(2, 2), tree)
    with pytest.raises(InvalidTreeError, match="another board"):
        replay(Board(), tree)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"guess": "11', "not a JSON tree"),
        (b"\xff\xfe\xfd", "not a JSON tree"),
        (b"[" * 100_000, "not a JSON tree"),
        (b"[]", "at the root: a tree is an object"),
        (b'{"guess": 1122}', "a code is a string"),
        (b'{"guess": "1122", "next": {"one": {}}}', "'one' is not a clue"),
        (b'{"guess": "1122", "next": {"1,0": {"guess": "1x"}}}', "after 1,0: 'x'"),
        (b'{"guess": "11", "next": {"0,0": ' * 40 + b"{}" + b"}}" * 40, "at most 30 guesses deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_tree_file_is_refused(tmp_path, content, cause):
    (tmp_path / "tree.json").write_bytes(content)
    with pytest.raises(InvalidTreeError, match=cause):
        Tree.load(tmp_path / "tree.json")


@pytest.mark.parametrize(("method", "tries"), [("best", 1), ("optimal", 3), ("knuth", 2)])
def test_too_few_tries_are_refused_with_no_search(method, tries):
    steps = []
    with pytest.raises(NoStrategyError, match="no strategy cracks every secret"):
        build_strategy(Board(), method, max_tries=tries, progress=steps.append)
    assert steps == []
