from typing import Any

from django.db.models import QuerySet

from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player
from pegwise.server.ratings import listing, merging, rebuilding
from pegwise.server.ratings.models import RatedRace, Side
from pegwise.server.ratings.services import last_counted_race, rating_of, stored_rating


def export(player: Player) -> dict[str, Any]:
    """Who the rivals were stays out: it is about other people."""
    strength = rating_of(player)
    sides = Side.objects.filter(player=player).select_related("race")
    return {
        "rating": strength._asdict() | {"provisional": strength.provisional},
        "races": (_exported(side) for batch in batches.in_batches(sides, "race_id") for side in batch),
    }


def merge(guest: Player, account: Player) -> bool:
    if void := list(merging.between(guest, account).values_list("race", flat=True)[: batches.SIZE]):
        # Being unrated too, one that a moderator had removed can't come back on appeal.
        RatedRace.objects.filter(pk__in=void).update(unrated="merged", removed=True, stale=True)
        Side.objects.filter(race__in=void).update(player=None, rival=None, game_id=None)
        rebuilding.rebuild()
        return True
    if (rating := stored_rating(guest)) and merging.judge(guest, account).comes:
        listing.disown(guest)
        listing.disown(account)
        rating.player = account
        rating.save(update_fields=["player"])
        listing.save(rating, account, last_counted_race(rating))
    listing.disown(guest)
    return _change_some(Side.objects.filter(player=guest), player=account) or _change_some(
        Side.objects.filter(rival=guest), rival=account
    )


def forget(player: Player) -> bool:
    """The races stay, with nothing that leads to the player, so that their rivals keep theirs."""
    listing.disown(player)
    return _change_some(Side.objects.filter(player=player), player=None, game_id=None) or _change_some(
        Side.objects.filter(rival=player), rival=None
    )


def _change_some(sides: QuerySet[Side], **values: object) -> bool:
    """Whether more may be left."""
    batch = list(sides.values_list("pk", flat=True)[: batches.SIZE])
    return Side.objects.filter(pk__in=batch).update(**values) == batches.SIZE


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
