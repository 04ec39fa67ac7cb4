"""What is too large to work out whole, told before any of the work."""

from importlib.util import find_spec

from pegwise.solver.errors import OutOfReachError
from pegwise.solver.position import Position

MOST_SECRETS = 160_000
# Pairs of code and guess that take a minute or two: as machine code, and in NumPy alone.
_MOST_PAIRS, _MOST_PLAIN_PAIRS = 35 * 10**9, 4 * 10**9
_INSTEAD = "Advice works on every board, one guess at a time"


def pairs(start: Position) -> int:
    return len(start.codes) * (len(start.codes) if start.space.consistent else start.space.size)


def require_memory(start: Position) -> None:
    if len(start.codes) > MOST_SECRETS:
        raise OutOfReachError(
            f"a whole strategy for {len(start.codes):,} codes would take too much time and memory: "
            f"the limit is {MOST_SECRETS:,}. {_INSTEAD}"
        )


def require_time(start: Position) -> None:
    require_memory(start)
    needed = pairs(start)
    too_long = f"a whole strategy would score {needed:,} pairs of code and guess at each try, too many"
    if needed > _MOST_PAIRS:
        raise OutOfReachError(f"{too_long} to end in a few minutes: the limit is {_MOST_PAIRS:,}. {_INSTEAD}")
    if needed > _MOST_PLAIN_PAIRS and find_spec("numba") is None:
        raise OutOfReachError(f"{too_long} for NumPy alone: install pegwise[fast]")
