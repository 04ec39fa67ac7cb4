"""Who is on the rating leaderboard. It is one of `results`' leaderboards, whose histogram gives a rank.

A place is taken away when it lapses, so that no read has to count who has raced lately.
"""

from datetime import datetime, timedelta

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches, statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.ratings.models import Rating
from pegwise.server.results import services as results
from pegwise.server.results.scores import RATING

RANKED_FOR = timedelta(days=30)


def save(rating: Rating, owner: Player | None, last_race: datetime | None) -> None:
    """Store a rating's new strength, and the place that it gives its owner, who is locked."""
    was_ranked, rating.ranked_until = rating.ranked_until, None
    if owner and last_race and not rating.strength.provisional and clock.now() < last_race + RANKED_FOR:
        rating.ranked_until = last_race + RANKED_FOR
        results.place(owner, RATING, rating.mean)
    elif owner and was_ranked:
        results.unplace([owner.pk], RATING)
    statements.update(rating, ("mean", "doubt", "races", "ranked_until"))


def disown(player: Player) -> bool:
    """Whether this locked player had a rating. Their next race starts another."""
    results.unplace([player.pk], RATING)
    return bool(Rating.objects.filter(player=player).update(player=None, ranked_until=None))


def drop_lapsed() -> bool:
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
    results.unplace(dropped, RATING)
    Rating.objects.filter(player__in=dropped).update(ranked_until=None)
