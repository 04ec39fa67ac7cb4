"""Who is on the rating leaderboard. It is one of the ordinary leaderboards, whose histogram gives a rank.

A place is taken away when it lapses, so that no read has to count who has raced lately.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches, statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.rankings import services as results
from pegwise.server.rankings.ratings.models import Rating
from pegwise.server.rankings.scores import RATING

RANKED_FOR = timedelta(days=30)


def save(owners: Mapping[Rating, Player | None], last_race: datetime | None) -> None:
    """Store these ratings' new strengths, and the places that they give their owners, who are locked."""
    placed, dropped = {}, []
    for rating, owner in owners.items():
        was_ranked, rating.ranked_until = rating.ranked_until, None
        if owner and last_race and not rating.strength.provisional and clock.now() < last_race + RANKED_FOR:
            rating.ranked_until, placed[owner] = last_race + RANKED_FOR, rating.mean
        elif owner and was_ranked:
            dropped.append(owner.pk)
    results.place(RATING, placed)
    results.remove_from_leaderboard(dropped, RATING)
    Rating.objects.bulk_update(owners, ("mean", "doubt", "races", "ranked_until"))


def retire_rating(player: Player) -> bool:
    """Detach this locked player's rating, so that their next race starts a new one. True if they had one."""
    results.remove_from_leaderboard([player.pk], RATING)
    return bool(Rating.objects.filter(player=player).update(player=None, ranked_until=None))


def unlist_inactive() -> bool:
    """Take a batch of lapsed ratings off the leaderboard. True if more may be left."""
    now = statements.stored(Rating, "ranked_until", clock.now())
    query = "SELECT player_id FROM ratings_rating WHERE ranked_until <= %s ORDER BY ranked_until LIMIT %s"
    if lapsed := [player_id for (player_id,) in statements.read(query, [now, batches.SIZE])]:
        _drop(lapsed)
    return len(lapsed) == batches.SIZE


@transactional
def _drop(player_ids: list[int]) -> None:
    lock_players(*player_ids)
    still = Rating.objects.filter(player__in=player_ids, ranked_until__lte=clock.now())
    dropped = list(still.values_list("player", flat=True))
    results.remove_from_leaderboard(dropped, RATING)
    Rating.objects.filter(player__in=dropped).update(ranked_until=None)
