"""What a merge does to two ratings. The account's stays; if it has none, the guest's comes."""

from typing import NamedTuple

from django.db.models import QuerySet

from pegwise.server.players.models import Player
from pegwise.server.ratings.models import COUNTED, Side
from pegwise.server.ratings.services import rating_of


class Verdict(NamedTuple):
    # The guest's as it stands, or None if they have none that a race between the two didn't give.
    rating: int | None
    comes: bool
    # Those between the two, which will count for nothing.
    void_races: int


def judge(guest: Player, account: Player) -> Verdict:
    rated = _has_rating(guest, account)
    return Verdict(
        rating_of(guest).rating if rated else None,
        rated and not _has_rating(account, guest),
        between(guest, account).filter(race__removed=False).count(),
    )


def between(guest: Player, account: Player) -> QuerySet[Side]:
    return Side.objects.filter(player=guest, rival=account)


def _has_rating(player: Player, other: Player) -> bool:
    return Side.objects.filter(COUNTED, rating__player=player).exclude(rival=other).exists()
