"""How one race changes two ratings. It knows no database, so the simulation runs this very code."""

from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

Outcome = Literal["won", "lost", "draw"]

PROVISIONAL_RACES = 10
# Whole hundredths are the same in every database and backup, and a rebuild's ripples round away to nothing.
HUNDREDTHS = 100

# In rating points. docs/ratings.md says how they were chosen.
START = 1500
START_DOUBT = 120
LUCK = 120
DOUBT_PER_RACE = 5

OPPOSITE: dict[Outcome, Outcome] = {"won": "lost", "lost": "won", "draw": "draw"}
_PLACES: dict[Outcome, list[float]] = {"won": [1, 2], "lost": [2, 1], "draw": [1, 1]}


class Strength(NamedTuple):
    """What is known of a player: a mean and its standard deviation, in hundredths, and from how many races."""

    mean: int = START * HUNDREDTHS
    doubt: int = START_DOUBT * HUNDREDTHS
    races: int = 0

    @property
    def rating(self) -> int:
        return shown(self.mean)

    @property
    def provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES


def shown(mean: int) -> int:
    return max(0, (mean + HUNDREDTHS // 2) // HUNDREDTHS)


def after_race(first: Strength, second: Strength, outcome: Outcome) -> tuple[Strength, Strength]:
    """`outcome` is the first player's."""
    model = _model()
    teams = [[model.rating(float(each.mean), float(each.doubt))] for each in (first, second)]
    (one,), (other,) = model.rate(teams, ranks=_PLACES[outcome])
    return (
        Strength(round(one.mu), round(one.sigma), first.races + 1),
        Strength(round(other.mu), round(other.sigma), second.races + 1),
    )


@cache
def _model() -> "BradleyTerryFull":
    # Only a process that ends a race pays for the import.
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(beta=LUCK * HUNDREDTHS, tau=DOUBT_PER_RACE * HUNDREDTHS)
