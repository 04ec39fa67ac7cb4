import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise.rules import Board, GameOverError, InvalidSecretError, Row, score
from pegwise.rules.code import DIGITS
from pegwise.solver import Deduction, Hint, InvalidRequestError, advise, review
from pegwise.solver.methods import likely_tries
from tests.solver.brute_force import SMALL_BOARDS, clue, fitting, games, part_sizes, quick


def codes_left(codes, guess):
    sizes = part_sizes(codes, guess)
    return {secret: 0 if secret == guess else sizes[clue(secret, guess)] for secret in codes}


def average_left(codes, guess):
    return Fraction(sum(codes_left(codes, guess).values()), len(codes))


def holds(fact, code):
    count = code.count(DIGITS[fact.colour - 1])
    if fact.place:
        return (code[fact.place - 1] == DIGITS[fact.colour - 1]) == {"at": True, "not_at": False}[fact.kind]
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


@st.composite
def hinted_games(draw):
    board, secret, rows = draw(games())
    hints = st.builds(Hint, st.integers(1, 3), st.integers(1, board.pegs))
    return board, secret, rows, draw(st.lists(hints, max_size=2))


def known(board, secret, rows, hints, row):
    """The codes that fit `rows` and the hints taken by `row`."""
    places = [hint.place - 1 for hint in hints if hint.row <= row]
    return [code for code in fitting(board, rows) if all(code[place] == secret[place] for place in places)]


def shape(codes, guess):
    return sorted(codes_left(codes, guess).values())


@quick
@given(hinted_games())
def test_every_figure_follows_its_definition(game):
    board, secret, rows, hints = game
    reviews = review(board, secret, [row.code for row in rows], hints)
    assert len(reviews) == len(rows)
    for played, (row, result) in enumerate(zip(rows, reviews, strict=True)):
        codes = known(board, secret, rows[:played], hints, played + 1)
        least = min(average_left(codes, guess) for guess in board.codes())
        skill = 100 * (1 + least) / (1 + average_left(codes, row.code))
        if all(hint.row > played + 1 for hint in hints):
            advised = advise(board, rows[:played]).next
        else:
            advised = fewest_likely_tries(board, codes)
        if shape(codes, row.code) == shape(codes, advised):
            skill = 100
        left = codes_left(codes, row.code)
        luck = sum(100 * (n > left[secret]) + 50 * (n == left[secret]) for n in left.values()) / len(codes)
        after = known(board, secret, rows[: played + 1], hints, played + 1)
        assert (result.before, result.after) == (len(codes), len(after))
        assert (result.skill, result.luck) == pytest.approx((float(skill), luck))
        assert result.best is None if skill == 100 else average_left(codes, result.best) == least


def fewest_likely_tries(board, codes):
    def cost(guess):
        sizes = part_sizes([code for code in codes if code != guess], guess).values()
        return round(sum(map(likely_tries, sizes)), 6), guess not in codes

    return min(board.codes(), key=cost)


@st.composite
def relabellings(draw, board):
    """A function that shuffles the places and the colours of any code, always in the same way."""
    places = draw(st.permutations(range(board.pegs)))
    colours = draw(st.permutations(DIGITS[: board.colours]))
    return lambda code: "".join(colours[DIGITS.index(code[place])] for place in places)


@quick
@given(games([*SMALL_BOARDS, Board(), Board(repeats=False), Board(4, 7)]), st.data())
def test_a_game_in_other_colours_and_places_gets_the_same_figures(game, data):
    board, secret, rows = game
    relabel = data.draw(relabellings(board))
    # The advised guess is the one whose twins could be missed, and a random row is seldom it.
    kept = [row for row in rows[: data.draw(st.integers(0, 2))] if row.code != secret]
    for guesses in ([row.code for row in rows], [*(row.code for row in kept), advise(board, kept).next]):
        twin = review(board, relabel(secret), map(relabel, guesses))
        assert [row[:4] for row in twin] == [row[:4] for row in review(board, secret, guesses)]


@pytest.mark.parametrize(
    ("board", "advised", "twin", "other"),
    [(Board(5, 8), "11223", "88776", "11123"), (Board(5, 8, False), "12345", "54321", "11123")],
)
def test_an_opening_that_is_the_advised_one_by_symmetry_scores_100(board, advised, twin, other):
    first, second, third = (review(board, "13572", [guess])[0] for guess in (advised, twin, other))
    assert (first.skill, first.best) == (second.skill, second.best) == (100, None)
    assert third.skill < 100


def test_hints_leave_the_codes_that_the_coach_counted():
    first, last = review(Board(), "3625", ["3621", "3625"], [(1, 1), (1, 2), (1, 3)])
    assert (first.before, first.after, last.before) == (6, 5, 5)


def test_a_better_guess_keeps_the_hinted_pegs_unless_that_costs_something():
    board, secret, guesses = Board(), "3625", ["1111", "4444", "2222"]
    hints = [Hint(3, 1), Hint(3, 2), Hint(3, 3)]
    codes = known(board, secret, [Row(code, *score(secret, code)) for code in guesses[:2]], hints, 3)
    best = review(board, secret, guesses, hints)[-1].best
    as_good = [code for code in board.codes() if average_left(codes, code) == average_left(codes, best)]
    kept = [sum(code[place] == secret[place] for place in range(3)) for code in (best, *as_good)]
    assert kept[0] == max(kept) > min(kept)


def follow_from(board, facts, fact):
    return all(holds(fact, code) for code in board.secrets() if all(holds(each, code) for each in facts))


@quick
@given(hinted_games())
def test_deductions_are_true_new_and_complete_colour_by_colour(game):
    board, secret, rows, hints = game
    rows = [row for row in rows if row.code != secret]
    told = []
    for played, result in enumerate(review(board, secret, [row.code for row in rows], hints)):
        before = known(board, secret, rows[:played], hints, played)
        after = known(board, secret, rows[: played + 1], hints, played + 1)
        told += [
            Deduction("at", DIGITS.index(secret[place - 1]) + 1, place)
            for row, place in hints
            if row == played + 1
        ]
        assert not set(told) & set(result.deductions)
        told += result.deductions
        for fact in result.deductions:
            assert all(holds(fact, code) for code in after)
            assert not all(holds(fact, code) for code in before)
        for fact in every_fact(board):
            if not all(holds(fact, code) for code in after):
                continue
            if fact.kind in ("at", "absent"):
                assert fact in told
            elif fact.kind == "at_most":
                assert follow_from(board, told, fact)
            else:
                # A reader is not asked to combine colours, nor to lean on a bound that the page may not show.
                plain = [
                    f for f in told if f.kind == "at" or (f.colour == fact.colour and f.kind != "at_most")
                ]
                assert follow_from(board, plain, fact)


def test_a_colour_that_must_be_there_is_told_though_other_colours_bounds_imply_it():
    assert Deduction("at_least", 2, pegs=1) in review(Board(4, 4), "3224", ["4412", "1143"])[1].deductions


def test_what_a_known_place_plainly_says_is_not_told_again():
    [row] = review(Board(repeats=False), "3625", ["3333"], [Hint(1, 2)])
    assert row.deductions == (Deduction("exactly", 3, pegs=1),)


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


@pytest.mark.parametrize(
    ("hints", "cause"),
    [
        ([(1, 5)], "place is from 1 to 4, not 5"),
        ([(0, 1)], "row is from 1 to 30, not 0"),
        ([1], "a row and a place"),
        ([(1, "2")], "a row and a place"),
        ([(1, 1)] * 5, "too many hints"),
    ],
)
def test_an_impossible_hint_is_refused(hints, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        review(Board(), "1234", ["1111"], hints)
