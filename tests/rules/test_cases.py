"""The cases that the page's copy of the rules runs too."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from pegwise import rules

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())


@pytest.mark.parametrize("case", CASES["clues"], ids=str)
def test_clue(case):
    assert rules.score(case["secret"], case["guess"]) == (case["exact"], case["misplaced"])


@pytest.mark.parametrize("case", CASES["boards"], ids=str)
def test_number_of_secrets(case):
    shape = case["pegs"], case["colours"], case["repeats"]
    if not case["secrets"]:
        with pytest.raises(rules.InvalidRulesError, match="more pegs than colours"):
            rules.Board(*shape)
        return
    board = rules.Board(*shape)
    assert board.secret_count == len(set(board.secrets())) == case["secrets"]


@pytest.mark.parametrize("case", CASES["games"], ids=lambda case: case["about"])
def test_status(case):
    def game():
        moves = case["secret"], case["guesses"], case["resigned"], case["timed_out"]
        return rules.Game(rules.Rules(**case["rules"]), *moves)

    if case["status"]:
        assert (game().status, game().termination) == (case["status"], case["termination"])
    else:
        with pytest.raises(rules.RuleError):
            game()


@pytest.mark.parametrize("case", CASES["points"], ids=str)
def test_points(case):
    chosen = rules.Rules(**case["rules"])
    secret = next(chosen.board.secrets())
    game = rules.Game(chosen, secret, ("2" * chosen.pegs,) * (case["tries"] - 1) + (secret,))
    assert rules.difficulty(chosen) == case["difficulty"]
    assert rules.points(game, duel_bonus=case["duel_bonus"]) == case["points"]


def test_modes():
    modes = [asdict(mode) for mode in rules.MODES.values()]
    assert modes == [mode | {"rules": {"guesses": "any"} | mode["rules"]} for mode in CASES["modes"]]


def test_presets():
    assert {name: rules.Board(**board) for name, board in CASES["presets"].items()} == rules.PRESETS


@pytest.mark.parametrize("case", CASES["colours"], ids=str)
def test_colour_names(case):
    assert list(rules.COLOUR_NAMES[case["palette"], case["language"]]) == case["names"]
