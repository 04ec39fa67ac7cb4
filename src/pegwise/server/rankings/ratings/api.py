from datetime import datetime
from math import ceil

from ninja import Router
from pydantic import Field

from pegwise.server.infra.http.routes import Output
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.pupils import open_to_pupils
from pegwise.server.rankings.ratings.formula import START, Strength
from pegwise.server.rankings.ratings.models import COUNTED, Rating
from pegwise.server.rankings.ratings.services import stored_rating

router = Router(tags=["races"])

_MOST_POINTS = 100


class RatingPoint(Output):
    races: int
    rating: int = Field(description="After so many races.")
    at: datetime | None = Field(description="Null before the first race.")


class OwnRating(Output):
    rating: int
    provisional: bool
    races: int = Field(description="Those that counted.")
    provisional_for: int = Field(description="How many more races.")
    history: list[RatingPoint] = Field(
        description=f"The start, then each race; or {_MOST_POINTS}, evenly spread, that end with the latest."
    )


@router.get("/me/rating", auth=even_suspended, response=OwnRating)
@open_to_pupils
def get_rating(request: PlayerRequest) -> OwnRating:
    """The player's rating in races, and how it got there."""
    stored = stored_rating(request.auth)
    strength = stored.strength if stored else Strength()
    return OwnRating(
        rating=strength.rating,
        provisional=strength.provisional,
        races=strength.races,
        provisional_for=strength.provisional_for,
        history=[RatingPoint(races=0, rating=START, at=None), *(_history(stored) if stored else [])],
    )


def _history(rating: Rating) -> list[RatingPoint]:
    wanted = {ceil(rating.races * step / _MOST_POINTS) for step in range(1, _MOST_POINTS + 1)}
    sides = rating.sides.filter(COUNTED, races__in=wanted).order_by("races")
    return [
        RatingPoint(races=races, rating=mean, at=at)
        for races, mean, at in sides.values_list("races", "mean", "race__finished_at")
    ]
