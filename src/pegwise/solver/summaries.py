"""A whole game in a few figures: its review's means, and where its skill was lost."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from pegwise.rules import Board, score
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.reviews import review_rows

# Under this skill, an opening is weak, and a row that can't be the code is no good probe.
SOUND = 85


class Summary(NamedTuple):
    """Each loss is in points of the game's `skill`, and 0 where the game has no such row."""

    skill: float
    luck: float
    opening_loss: float
    contradiction_loss: float
    missed_loss: float
    # The first row, counted from 1, at which one code was left and another was played.
    missed_row: int | None


def summarise(
    board: Board, secret: str, guesses: Iterable[str], hints: Iterable[tuple[int, int]] = ()
) -> Summary:
    """Of a game with at least one row, won or not."""
    game, reviews = review_rows(board, secret, guesses, hints, deduce=False)
    if not reviews:
        raise InvalidRequestError("a game with no guess has no skill")
    opening = contradiction = missed = 0.0
    missed_row = None
    for index, (guess, row) in enumerate(zip(game.guesses, reviews, strict=True)):
        loss = (100 - row.skill) / len(reviews)
        if row.before == 1 and guess != game.secret:
            missed, missed_row = missed + loss, missed_row or index + 1
        elif row.skill < SOUND and index == 0:
            opening = loss
        elif row.skill < SOUND and any(score(guess, old.code) != old.clue for old in game.rows[:index]):
            contradiction += loss
    skill, luck = fmean(row.skill for row in reviews), fmean(row.luck for row in reviews)
    return Summary(skill, luck, opening, contradiction, missed, missed_row)
