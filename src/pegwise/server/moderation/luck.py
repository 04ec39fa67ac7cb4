"""Weighs a player's results against chance. docs/moderation.md gives the method and its error rate.

With n codes left, nobody who has only the clues cracks the code more than one time in n. Each guess that
could be the secret settles a fair bet on that, so an honest player's odds stay at 1 on average however they
play, and reach `FLAG_AT` at any point of a career with a chance below 1 in `FLAG_AT` (Ville's inequality).
"""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from pegwise.rules import Game

FLAG_AT = 100_000
# How often the supposed cheat plays the secret outright: now and then, often, nearly always.
STAKES = (0.1, 0.5, 0.9)
NO_ODDS = (0.0,) * len(STAKES)
# Cheating may start at any game. Half of the belief goes to this many first games, and the rest to all later.
_EARLY_GAMES = 100


class Shot(NamedTuple):
    """A guess that could have been the secret."""

    codes_left: int
    cracked: bool


def shots(game: Game) -> Iterator[Shot]:
    # Imported here, so that a server that is idle never loads NumPy.
    from pegwise.solver.position import Position

    position = Position.of(game.rules.board)
    space = position.space
    for row in game.rows:
        guess = space.number(row.code)
        if guess in position.codes:
            yield Shot(len(position.codes), row.code == game.secret)
        position = position.after(guess, space.clue_number(row.clue))


def payouts(game: Game) -> tuple[float, ...]:
    """What the game multiplies the odds by, at each stake."""
    taken = list(shots(game))
    return tuple(prod(1 - stake + stake * left * cracked for left, cracked in taken) for stake in STAKES)


def opening_bet(games_before: int) -> float:
    """What each stake gets before a game. Over all stakes and all games, these add up to 1."""
    place = _EARLY_GAMES + games_before
    return _EARLY_GAMES / (place * (place + 1)) / len(STAKES)


def odds_after(odds: Sequence[float], games_before: int, paid: Sequence[float]) -> tuple[float, ...]:
    bet = opening_bet(games_before)
    return tuple((before + bet) * payout for before, payout in zip(odds, paid, strict=True))
