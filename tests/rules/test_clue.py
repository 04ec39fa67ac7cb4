import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise.rules import Board, InvalidClueError, InvalidCodeError, parse_code, score


def naive_score(secret, guess):
    """As at a real board: lift the exact pairs, then strike one peg of the secret for each match."""
    left, unmatched = [], []
    for hidden, shown in zip(secret, guess, strict=True):
        if hidden != shown:
            left.append(hidden)
            unmatched.append(shown)
    misplaced = 0
    for peg in unmatched:
        if peg in left:
            left.remove(peg)
            misplaced += 1
    return len(secret) - len(unmatched), misplaced


@pytest.mark.slow
def test_every_pair_of_the_standard_board_agrees_with_a_naive_scorer():
    codes = list(Board().codes())
    assert len(codes) == 1296
    for secret in codes:
        assert [score(secret, guess) for guess in codes] == [naive_score(secret, guess) for guess in codes]


large_codes = st.text("12345678", min_size=5, max_size=5)


@given(large_codes, large_codes)
def test_large_boards_agree_with_the_naive_scorer_either_way_round(secret, guess):
    clue = score(secret, guess)
    assert clue == naive_score(secret, guess) == score(guess, secret)
    assert Board(5, 8).check_clue(*clue) == clue
    assert (clue.exact == 5) == (secret == guess)


@given(large_codes, large_codes, st.permutations(range(5)), st.permutations("12345678"))
def test_renaming_colours_and_places_changes_no_clue(secret, guess, places, colours):
    def renamed(code):
        return "".join(colours[int(code[place]) - 1] for place in places)

    assert score(renamed(secret), renamed(guess)) == score(secret, guess)


@pytest.mark.parametrize(
    "typed", ["1134", " 1 1 3 4 ", "1,1,3,4", "1-1-3-4", "1, 1, 3, 4\n", "1\u00a01\u20133 4"]
)
def test_separators_are_fine(typed):
    assert parse_code(typed) == "1134"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "empty"),
        ("1O34", "'O'"),
        ("12a4", "'a'"),
        (1134, "not int"),
        ("1" * 41, "at most 40"),
    ],
)
def test_a_bad_code_names_its_cause(typed, cause):
    with pytest.raises(InvalidCodeError, match=cause):
        parse_code(typed)


def test_codes_of_two_lengths_have_no_clue():
    with pytest.raises(InvalidCodeError, match="4 pegs and the guess has 5"):
        score("1234", "12345")


@pytest.mark.parametrize(
    ("clue", "cause"),
    [((3, 1), "no other place"), ((3, 2), "only 4 pegs"), ((-1, 0), "from 0"), ((1.0, 0), "whole")],
)
def test_an_impossible_clue_names_its_cause(clue, cause):
    with pytest.raises(InvalidClueError, match=cause):
        Board().check_clue(*clue)
