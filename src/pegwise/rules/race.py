"""A race is two games on one secret, and a pure function of how far each has got."""

from typing import NamedTuple

from pegwise.rules.duel import Outcome
from pegwise.rules.game import Status


class Run(NamedTuple):
    """One side of a race. Any way not to crack the code is "lost", giving up and the clock included."""

    status: Status
    tries: int
    # From the start to the last row.
    milliseconds: int = 0


def race_outcome(mine: Run, theirs: Run) -> Outcome | None:
    """Fewer tries win, and then less time. None while a further row could still change it."""
    if _beats(mine, theirs):
        return "won"
    if _beats(theirs, mine):
        return "lost"
    return None if "playing" in (mine.status, theirs.status) else "draw"


def reach(seconds_waited: float) -> float:
    """How far apart two ratings may be for a pairing, by the longer of the two waits."""
    return 100 + 50 * max(seconds_waited, 0)


def _beats(one: Run, other: Run) -> bool:
    if one.status != "won":
        return False
    if other.status == "won":
        return (one.tries, one.milliseconds) < (other.tries, other.milliseconds)
    # The other's next row would come later, so to equal the tries is not enough.
    return other.status == "lost" or other.tries + 1 >= one.tries
