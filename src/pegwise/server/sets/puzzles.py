"""Checking a teacher's puzzle, and making each pupil's own copy of a code or a puzzle."""

from collections.abc import Sequence
from random import Random, SystemRandom

from pegwise.rules import Board, Row
from pegwise.rules.code import DIGITS
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.progress import solver_services


def answer_of(board: Board, rows: Sequence[Row], field: str) -> str:
    """The one code that fits these rows."""
    if any(row.clue.exact == board.pegs for row in rows):
        raise ProblemError(
            422, "invalid_puzzle", f"{field}: a row shows the answer", field=field, rule="shown"
        )
    fitting = solver_services.first_codes_left(board, rows, 2)
    if len(fitting) != 1:
        rule, how_many = ("several", "several codes fit") if fitting else ("none", "no code fits")
        raise ProblemError(422, "invalid_puzzle", f"{field}: {how_many} its rows", field=field, rule=rule)
    return fitting[0]


def shuffled(board: Board, codes: Sequence[str], random: Random | None = None) -> list[str]:
    """These codes with the same shuffle of colours and of places, which keeps every clue between them."""
    random, colours = random or SystemRandom(), DIGITS[: board.colours]
    recoloured = dict(zip(colours, random.sample(colours, board.colours), strict=True))
    places = random.sample(range(board.pegs), board.pegs)
    return ["".join(recoloured[code[place]] for place in places) for code in codes]
