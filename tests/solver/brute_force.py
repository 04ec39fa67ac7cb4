"""The solver's answers, worked out the slow and obvious way, and random games to compare them on."""

from collections import Counter
from functools import cache

from hypothesis import settings
from hypothesis import strategies as st

from pegwise.rules import Board, Row, score

quick = settings(max_examples=60)
clue = cache(score)

SMALL_BOARDS = [
    Board(2, 2),
    Board(2, 7),
    Board(3, 3, False),
    Board(3, 5),
    Board(3, 6, False),
    Board(4, 3),
    Board(4, 4, False),
    Board(5, 2),
    Board(6, 2),
    Board(2, 10),
    Board(3, 6, False, "distinct"),
    Board(2, 10, False, "distinct"),
]


def fitting(board, rows):
    return [s for s in board.secrets() if all(clue(s, code) == (e, m) for code, e, m in rows)]


def part_sizes(codes, guess):
    return Counter(clue(secret, guess) for secret in codes)


@st.composite
def games(draw, boards=SMALL_BOARDS, most_rows=4):
    """A board, a secret, and rows that it really gave; only the last may win."""
    board = draw(st.sampled_from(boards))
    secret = draw(st.sampled_from(list(board.secrets())))
    guesses = draw(st.lists(st.sampled_from(list(board.codes())), max_size=most_rows))
    if secret in guesses:
        guesses = guesses[: guesses.index(secret) + 1]
    return board, secret, [Row(guess, *score(secret, guess)) for guess in guesses]
