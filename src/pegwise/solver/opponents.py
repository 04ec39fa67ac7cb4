"""The computer's side of a duel. It is told clues, and never the secret."""

from collections.abc import Callable, Generator
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray

from pegwise.rules import Clue, InvalidClueError, Row, Rules
from pegwise.rules.code import DIGITS
from pegwise.solver.errors import InvalidRequestError
from pegwise.solver.position import MAX_ROWS, Position
from pegwise.solver.space import Space, space_of
from pegwise.solver.stored import stored_for

# Yields a guess, and is sent its clue.
_Player = Generator[int, int, None]


def _eliminate(space: Space, random: Random, overlook: float) -> _Player:
    """Plays a new code that fits the rows so far, but at each turn overlooks each row with some chance."""
    untried = np.ones(space.size, bool)
    fits: list[NDArray[np.bool_]] = []
    while True:
        plausible = untried[space.secrets]
        for row in fits:
            if random.random() >= overlook:
                plausible &= row
        codes = space.secrets[plausible]
        if not len(codes):
            return
        guess = int(codes[random.randrange(len(codes))])
        untried[guess] = False
        clue = yield guess
        fits.append(space.clues(guess, space.secrets) == clue)


def _follow_stored(space: Space, random: Random) -> _Player:
    """Plays the stored strategy with colours and places shuffled, so that it has no fixed worst secret."""
    palette = DIGITS[: space.colours]
    places = random.sample(range(space.pegs), space.pegs)
    colours = dict(zip(palette, random.sample(palette, len(palette)), strict=True))
    position = Position(space, space.secrets)
    while len(position.codes):
        guess = stored_for(space.board).guess(position)
        planned = space.text(guess)
        clue = yield space.number("".join(colours[planned[place]] for place in places))
        position = position.after(guess, clue)


_PLAYERS: dict[str, Callable[[Space, Random], _Player]] = {
    "easy": partial(_eliminate, overlook=1),
    "medium": partial(_eliminate, overlook=0.38),
    "hard": partial(_eliminate, overlook=0.015),
    "perfect": _follow_stored,
}
LEVELS = tuple(_PLAYERS)


def play_opponent(level: str, rules: Rules, clue_for: Callable[[str], Clue], random: Random) -> list[Row]:
    """The rows of the computer's whole game. `clue_for` answers each guess, and is all that it sees."""
    if level not in LEVELS:
        raise InvalidRequestError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
    board = rules.board
    space = space_of(board)
    player = _PLAYERS[level](space, random)
    guess, rows = next(player), []
    while True:
        code = space.text(guess)
        rows.append(board.check_row(code, *clue_for(code)))
        if rows[-1].exact == board.pegs or len(rows) == (rules.attempts or MAX_ROWS):
            return rows
        try:
            guess = player.send(space.clue_number(rows[-1].clue))
        except StopIteration:
            raise InvalidClueError("the clues contradict each other: no secret gives them all") from None
