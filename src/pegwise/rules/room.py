"""A room's round is one game per player, on one secret. Its standings are a pure function of those games."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeVar

from pegwise.rules.game import Status

Progress = Literal["not_started", "playing", "cracked", "lost", "unfinished"]
Who = TypeVar("Who")


class Tally(NamedTuple):
    """A player's points, and the time from the start of each round that they won to its win."""

    points: int = 0
    milliseconds: int = 0


def progress(status: Status, tries: int, *, timed_out: bool) -> Progress:
    """How far a player got in a round. Giving up is a loss, even before the first row."""
    if status == "won":
        return "cracked"
    if status == "lost" and not timed_out:
        return "lost"
    if not tries:
        return "not_started"
    return "unfinished" if timed_out else "playing"


def add_up(rounds: Iterable[Tally]) -> Tally:
    """A round that earned nothing was not won, so its time doesn't count."""
    won = [each for each in rounds if each.points]
    return Tally(sum(each.points for each in won), sum(each.milliseconds for each in won))


def ranks(tallies: Mapping[Who, Tally]) -> dict[Who, int]:
    """More points rank higher, and then less time. Equals share a rank, as in 1, 2, 2, 4."""
    first: dict[Tally, int] = {}
    for rank, tally in enumerate(
        sorted(tallies.values(), key=lambda each: (-each.points, each.milliseconds)), 1
    ):
        first.setdefault(tally, rank)
    return {who: first[tally] for who, tally in tallies.items()}
