import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise.rules import DuelResult, Game, Rules, duel_result, visible_rows

CASES = json.loads(Path(__file__).with_name("duel_cases.json").read_text())
SECRET, MISS = "1234", "1111"


def game_of(ending):
    guesses = (MISS,) * ending["misses"] + (SECRET,) * ending["cracks"]
    game = Game(Rules(**CASES["rules"]), SECRET, guesses)
    if ending["quits_on_day"] is None:
        return game
    return game.time_out() if ending.get("timed_out") else game.resign()


@pytest.mark.parametrize("name", CASES["endings"])
def test_every_pair_of_endings(name):
    mine, results = CASES["endings"][name], []
    for theirs in CASES["endings"].values():
        first = (theirs["quits_on_day"] or 99) < (mine["quits_on_day"] or 99)
        result = duel_result(game_of(mine), game_of(theirs), they_quit_first=first)
        results.append(f"{result.outcome} {result.points}" if result else "-")
    assert results == CASES["results"][name]


def test_a_standard_duel_won_on_try_5_earns_188():
    mine = Game(Rules(), SECRET, (MISS,) * 4 + (SECRET,))
    assert duel_result(mine, Game(Rules(), SECRET, (MISS,) * 5)) == DuelResult("won", 188)


def start(attempts):
    """Both games, and the side that quit first."""
    game = Game(Rules(attempts=attempts), SECRET)
    return (game, game), None


def after(duel, side, move):
    games, quitter = duel
    if games[side].status != "playing":
        return duel
    moved = games[side].resign() if move == "quit" else games[side].guess(move)
    if move == "quit" and quitter is None:
        quitter = side
    return ((moved, games[1]) if side == 0 else (games[0], moved)), quitter


def result_of(duel, side):
    games, quitter = duel
    return duel_result(games[side], games[1 - side], they_quit_first=quitter == 1 - side)


MOVES = st.tuples(st.sampled_from([0, 1]), st.sampled_from([MISS] * 6 + [SECRET, "quit"]))


@given(st.integers(1, 12), st.lists(MOVES, min_size=10, max_size=40))
def test_an_outcome_once_fixed_never_changes(attempts, moves):
    duel, fixed = start(attempts), [None, None]
    for side, move in [*moves, (0, "quit"), (1, "quit")]:
        duel = after(duel, side, move)
        now = [result_of(duel, 0), result_of(duel, 1)]
        assert all(before in (None, result) for before, result in zip(fixed, now, strict=True))
        fixed = now
    outcomes = sorted(result.outcome for result in fixed)
    assert "won" not in outcomes or outcomes == ["lost", "won"]


def test_an_outcome_is_fixed_as_soon_as_no_move_can_change_it():
    @cache
    def final_results(duel):
        following = {after(duel, side, move) for side in (0, 1) for move in (MISS, SECRET, "quit")} - {duel}
        finals = set().union(*map(final_results, following)) if following else {result_of(duel, 0)}
        assert result_of(duel, 0) == (next(iter(finals)) if len(finals) == 1 else None), duel
        return finals

    assert {result.outcome for result in final_results(start(5))} == {"won", "lost", "draw"}


def test_the_opponents_rows_show_one_for_one_then_all():
    mine, theirs = Game(Rules(), SECRET), Game(Rules(), "5566", ("1122", "3344", "5566"))
    assert visible_rows(mine, theirs) == ()
    assert visible_rows(mine.guess(MISS), theirs) == theirs.rows[:1]
    assert visible_rows(mine.guess(SECRET), theirs) == visible_rows(mine.resign(), theirs) == theirs.rows
