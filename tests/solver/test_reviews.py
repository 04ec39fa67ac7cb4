import json
from fractions import Fraction

import pytest
from hypothesis import given

from pegwise.rules import Board, GameOverError, InvalidSecretError, Row, score
from pegwise.solver import Deduction, InvalidRequestError, advise, review
from tests.solver.brute_force import clue, fitting, games, part_sizes, quick


def codes_left(codes, guess):
    sizes = part_sizes(codes, guess)
    return {secret: 0 if secret == guess else sizes[clue(secret, guess)] for secret in codes}


def average_left(codes, guess):
    return Fraction(sum(codes_left(codes, guess).values()), len(codes))


def holds(fact, code):
    count = code.count(str(fact.colour))
    if fact.place:
        return (code[fact.place - 1] == str(fact.colour)) == {"at": True, "not_at": False}[fact.kind]
    if fact.kind == "absent":
        return count == 0
    return {"exactly": count == fact.pegs, "at_least": count >= fact.pegs, "at_most": count <= fact.pegs}[
        fact.kind
    ]


def every_fact(board):
    for colour in range(1, board.colours + 1):
        yield Deduction("absent", colour)
        for number in range(1, board.pegs + 1):
            yield from (Deduction(kind, colour, place=number) for kind in ("at", "not_at"))
            yield from (Deduction(kind, colour, pegs=number) for kind in ("exactly", "at_least", "at_most"))


@quick
@given(games())
def test_every_figure_follows_its_definition(game):
    board, secret, rows = game
    reviews = review(board, secret, [row.code for row in rows])
    assert len(reviews) == len(rows)
    for played, (row, result) in enumerate(zip(rows, reviews, strict=True)):
        codes = fitting(board, rows[:played])
        least = min(average_left(codes, guess) for guess in board.codes())
        skill = 100 * (1 + least) / (1 + average_left(codes, row.code))
        if row.code == advise(board, rows[:played]).next:
            skill = 100
        left = codes_left(codes, row.code)
        luck = sum(100 * (n > left[secret]) + 50 * (n == left[secret]) for n in left.values()) / len(codes)
        assert (result.before, result.after) == (len(codes), len(fitting(board, rows[: played + 1])))
        assert (result.skill, result.luck) == pytest.approx((float(skill), luck))
        assert result.best is None if skill == 100 else average_left(codes, result.best) == least


@quick
@given(games())
def test_deductions_are_true_new_complete_and_not_redundant(game):
    board, secret, rows = game
    rows = [row for row in rows if row.code != secret]
    told = []
    for played, result in enumerate(review(board, secret, [row.code for row in rows])):
        before, after = fitting(board, rows[:played]), fitting(board, rows[: played + 1])
        told += result.deductions
        for fact in result.deductions:
            assert all(holds(fact, code) for code in after)
            assert not all(holds(fact, code) for code in before)
            others = [c for c in board.secrets() if all(holds(f, c) for f in told if f != fact)]
            assert fact.kind == "at" or not all(holds(fact, code) for code in others)
        described = [code for code in board.secrets() if all(holds(fact, code) for fact in told)]
        for fact in every_fact(board):
            assert all(holds(fact, code) for code in after) == all(holds(fact, code) for code in described)


def test_deductions_read_as_a_player_would_put_them():
    blank, pair, win = review(Board(), "2325", ["4411", "2222", "2325"])
    assert blank.deductions == (Deduction("absent", 1), Deduction("absent", 4))
    assert pair.deductions == (Deduction("exactly", 2, pegs=2),)
    assert (win.after, win.deductions) == (1, ())
    assert json.loads(json.dumps(pair.to_dict()))["deductions"] == [
        {"kind": "exactly", "colour": 2, "place": None, "pegs": 2}
    ]


def test_a_repeated_guess_scores_low():
    repeated = review(Board(), "3456", ["1122", "1122"])[1]
    assert repeated.skill < 20
    assert (repeated.before, repeated.after, repeated.luck) == (256, 256, 50)


@pytest.mark.parametrize(("board", "secret"), [(Board(), "6524"), (Board(5, 8), "81827")])
def test_the_solvers_own_guesses_score_100(board, secret):
    rows = []
    while not rows or rows[-1].code != secret:
        guess = advise(board, rows).next
        rows.append(Row(guess, *score(secret, guess)))
    assert {(row.skill, row.best) for row in review(board, secret, [row.code for row in rows])} == {
        (100, None)
    }


def test_a_win_on_the_first_try_is_luck():
    [row] = review(Board(), "1111", ["1111"])
    assert row.luck > 99.9
    assert row.skill < 40


@pytest.mark.parametrize(
    ("secret", "guesses", "error"),
    [
        ("1234", ["1111"] * 31, InvalidRequestError),
        ("1234", "1111", InvalidRequestError),
        ("1234", ["1234", "1111"], GameOverError),
        ("1123", ["1234"], InvalidSecretError),
    ],
)
def test_an_impossible_game_is_refused(secret, guesses, error):
    with pytest.raises(error):
        review(Board(repeats=False), secret, guesses)
