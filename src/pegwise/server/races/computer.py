"""The computer as a rival: how well it plays, and how fast."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from random import SystemRandom
from typing import NamedTuple

from pegwise.rules import MODES, score
from pegwise.rules.race import Run
from pegwise.server.races.models import MODE

RULES = MODES[MODE].rules
# Each level, from this rating up.
_LEVELS = ((1800, "perfect"), (1550, "hard"), (1250, "medium"), (0, "easy"))
# In milliseconds. Ten of the slowest rows fit in the race's clock.
_FIRST_ROW, _NEXT_ROW = (4_000, 9_000), (10_000, 24_000)


class Computer(NamedTuple):
    level: str
    # Each is a code, and the milliseconds from the start to it.
    rows: Sequence[tuple[str, int]]


def play(rating: int, secret: str) -> Computer:
    """It is told the clues, and never the secret."""
    # Imported here, so that only a process that needs the solver loads NumPy.
    from pegwise.solver import play_opponent

    level, random = next(level for least, level in _LEVELS if rating >= least), SystemRandom()
    codes = [row.code for row in play_opponent(level, RULES, partial(score, secret), random)]
    times = accumulate(random.randint(*(_NEXT_ROW if row else _FIRST_ROW)) for row in range(len(codes)))
    return Computer(level=level, rows=list(zip(codes, times, strict=True)))


def run_at(computer: Computer, secret: str, milliseconds: int) -> Run:
    """How far it has got, this long after the start."""
    played = [row for row in computer.rows if row[1] <= milliseconds]
    if not played:
        return Run("playing", 0)
    code, at = played[-1]
    if code == secret:
        return Run("won", len(played), at)
    return Run("lost" if len(played) == RULES.attempts else "playing", len(played), at)
