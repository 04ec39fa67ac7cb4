"""Ratings in an export, a merge and a deletion. A merge keeps the account's rating, if it has one."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player
from pegwise.server.rankings.ratings import listing, rebuilding
from pegwise.server.rankings.ratings.models import COUNTED, RatedRace, Side
from pegwise.server.rankings.ratings.services import last_counted_race, rating_of, stored_rating


class MergePlan(NamedTuple):
    # The guest's as it stands, or None if they have none that a race between the two didn't give.
    rating: int | None
    comes: bool
    # Those between the two, which will count for nothing.
    void_races: int


def plan_merge(guest: Player, account: Player) -> MergePlan:
    rated = _has_rating(guest, account)
    return MergePlan(
        rating_of(guest).rating if rated else None,
        rated and not _has_rating(account, guest),
        between(guest, account).filter(race__removed=False).count(),
    )


def between(guest: Player, account: Player) -> QuerySet[Side]:
    return Side.objects.filter(player=guest, rival=account)


def _has_rating(player: Player, other: Player) -> bool:
    return Side.objects.filter(COUNTED, rating__player=player).exclude(rival=other).exists()


def export(player: Player) -> dict[str, Any]:
    """Who the rivals were stays out: it is about other people."""
    strength = rating_of(player)
    sides = Side.objects.filter(player=player).select_related("race")
    return {
        "rating": strength._asdict() | {"provisional": strength.provisional},
        "races": (_exported(side) for batch in batches.in_batches(sides, "race_id") for side in batch),
    }


def merge(guest: Player, account: Player) -> bool:
    if void := list(between(guest, account).values_list("race", flat=True)[: batches.SIZE]):
        # Being unrated too, one that a moderator had removed can't come back on appeal.
        RatedRace.objects.filter(pk__in=void).update(unrated="merged", removed=True, stale=True)
        Side.objects.filter(race__in=void).update(player=None, rival=None, game_id=None)
        rebuilding.rebuild()
        return True
    if (rating := stored_rating(guest)) and plan_merge(guest, account).comes:
        listing.retire_rating(guest)
        listing.retire_rating(account)
        rating.player = account
        rating.save(update_fields=["player"])
        listing.save({rating: account}, last_counted_race(rating))
    listing.retire_rating(guest)
    return batches.update_some(Side.objects.filter(player=guest), player=account) or batches.update_some(
        Side.objects.filter(rival=guest), rival=account
    )


def forget(player: Player) -> bool:
    """The races stay, with nothing that leads to the player, so that their rivals keep theirs."""
    listing.retire_rating(player)
    return batches.update_some(
        Side.objects.filter(player=player), player=None, game_id=None
    ) or batches.update_some(Side.objects.filter(rival=player), rival=None)


def _exported(side: Side) -> dict[str, Any]:
    return {
        "game_id": side.game_id,
        "finished_at": side.race.finished_at,
        "outcome": side.outcome,
        "unrated": side.race.unrated or None,
        "removed": side.race.removed,
        "rating_before": side.rating_before,
        "rating_after": side.rating_after,
    }
