import json

import pytest

from pegwise.rules import Board
from pegwise.solver import InvalidTreeError, Tree, build_strategy
from tests.support.memory import within_megabytes


@pytest.mark.parametrize("value", [b"{},", b"[],", b'"ab",', b"1.5,"])
def test_a_file_of_countless_values_is_refused_before_it_is_parsed(value, tmp_path):
    (tmp_path / "tree.json").write_bytes(b"[" + value * (31_999_990 // len(value)) + b"0]")
    with within_megabytes(40), pytest.raises(InvalidTreeError, match="at most 320,000 guesses"):
        Tree.load(tmp_path / "tree.json")


def test_shared_branches_cannot_make_a_tree_without_end():
    tree = {"guess": "11"}
    for _ in range(25):
        tree = {"guess": "11", "next": {"0,0": tree, "1,0": tree}}
    with pytest.raises(InvalidTreeError, match="at most 320,000 guesses"):
        Tree.from_dict(tree)


@pytest.mark.parametrize("key", ["x" * 100_000, " " * 100_000 + "1,0"], ids=["no clue", "padded clue"])
def test_a_refusal_stays_short(key):
    with pytest.raises(InvalidTreeError) as refusal:
        Tree.from_dict({"guess": "11", "next": {key: None}})
    assert len(str(refusal.value)) < 100


def test_a_strategy_for_a_large_board_loads_even_when_indented(tmp_path):
    tree = build_strategy(Board(5, 8), "best").tree
    (tmp_path / "tree.json").write_text(json.dumps(tree.to_dict(), indent=4))
    assert Tree.load(tmp_path / "tree.json") == tree
