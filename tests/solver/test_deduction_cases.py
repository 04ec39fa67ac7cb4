"""The page finds missed wins and certain facts by itself, offline. It runs these same cases."""

import json
from pathlib import Path

import pytest

from pegwise.rules import Board
from pegwise.solver import review, summarise

CASES = json.loads(Path(__file__).with_name("deduction_cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["secret"])
def test_the_missed_row_and_what_each_row_settles(case):
    game = Board(case["pegs"], case["colours"], case["repeats"]), case["secret"], case["guesses"]
    assert summarise(*game).missed_row == case["missed_row"]
    for row, certain in zip(review(*game), case["certain"], strict=False):
        facts = [fact for fact in row.deductions if fact.kind in ("at", "absent")]
        assert sorted(f"{fact.colour} {fact.kind} {fact.place or ''}".strip() for fact in facts) == certain
