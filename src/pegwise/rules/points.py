"""Points and levels, in exact arithmetic."""

import math
from enum import StrEnum
from fractions import Fraction

from pegwise.rules.errors import RuleError
from pegwise.rules.game import Game, Rules

# More attempts than this buy no points.
_PAID_ATTEMPTS = 12
_DUEL_BONUS = Fraction(5, 4)
_LEVEL_STEP = 250


class Difficulty(StrEnum):
    BEGINNER = "beginner"
    STANDARD = "standard"
    ADVANCED = "advanced"
    EXPERT = "expert"

    @property
    def multiplier(self) -> Fraction:
        return _MULTIPLIERS[self]


_MULTIPLIERS = {
    Difficulty.BEGINNER: Fraction(3, 4),
    Difficulty.STANDARD: Fraction(1),
    Difficulty.ADVANCED: Fraction(7, 5),
    Difficulty.EXPERT: Fraction(9, 5),
}


def difficulty(rules: Rules) -> Difficulty:
    if rules.colours >= 7:
        return Difficulty.EXPERT
    if rules.pegs >= 5:
        return Difficulty.ADVANCED
    return Difficulty.STANDARD if rules.colours >= 5 else Difficulty.BEGINNER


def points(game: Game, *, duel_bonus: bool = False) -> int:
    """(100 + 10 × tries left) × multiplier for a win, rounded once, half up; otherwise 0."""
    if game.status != "won":
        return 0
    paid_attempts = min(game.rules.attempts or _PAID_ATTEMPTS, _PAID_ATTEMPTS)
    earned = (100 + 10 * max(0, paid_attempts - game.tries)) * difficulty(game.rules).multiplier
    if duel_bonus:
        earned *= _DUEL_BONUS
    return math.floor(earned + Fraction(1, 2))


def level_start(number: int) -> int:
    """The points at which a level starts: 0, 500, 1,500, 3,000…"""
    if number < 1:
        raise RuleError(f"levels start at 1, not {number}")
    return _LEVEL_STEP * number * (number - 1)


def level(total_points: int) -> int:
    if total_points < 0:
        raise RuleError(f"a total of points is at least 0, not {total_points}")
    return (1 + math.isqrt(1 + 4 * (total_points // _LEVEL_STEP))) // 2
