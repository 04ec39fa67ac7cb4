"""How one race changes two ratings. It knows no database, so the simulation runs this very code."""

from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

Outcome = Literal["won", "lost", "draw"]

START = 1500
PROVISIONAL_RACES = 10
_HUNDREDTHS = 100

OPPOSITE: dict[Outcome, Outcome] = {"won": "lost", "lost": "won", "draw": "draw"}
_PLACES: dict[str, list[float]] = {"won": [1, 2], "lost": [2, 1], "draw": [1, 1]}


class Tuning(NamedTuple):
    """openskill's sigma, beta and tau, in rating points. docs/figures.md says how they were chosen."""

    start_doubt: int
    luck: int
    doubt_per_race: int


TUNING = Tuning(start_doubt=120, luck=120, doubt_per_race=5)


class Strength(NamedTuple):
    """What is known of a player.

    Whole numbers are the same in every database and backup, and round away most of a rebuild's ripples.
    """

    rating: int = START
    # The rating's standard deviation, in hundredths of a point.
    doubt: int = TUNING.start_doubt * _HUNDREDTHS
    races: int = 0

    @property
    def provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES

    @property
    def provisional_for(self) -> int:
        return max(0, PROVISIONAL_RACES - self.races)


def after_race(
    first: Strength, second: Strength, outcome: str, tuning: Tuning = TUNING
) -> tuple[Strength, Strength]:
    """`outcome` is the first player's."""
    model = _model(tuning)
    teams = [[model.rating(float(each.rating), each.doubt / _HUNDREDTHS)] for each in (first, second)]
    one, other = (
        Strength(max(0, round(rated.mu)), round(rated.sigma * _HUNDREDTHS), before.races + 1)
        for (rated,), before in zip(model.rate(teams, ranks=_PLACES[outcome]), (first, second), strict=True)
    )
    return one, other


@cache
def _model(tuning: Tuning) -> "BradleyTerryFull":
    # Only a process that ends a race pays for the import.
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(beta=tuning.luck, tau=tuning.doubt_per_race)
