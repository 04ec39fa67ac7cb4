"""Replays the races whose ratings may be out of date, a few at a time, while play goes on.

A race that is not `stale` agrees with the races just before it of its two ratings. Replaying a stale race
keeps that true: if its numbers change, the next races are marked stale. So once none is stale, every number
is what a replay from scratch would give.
"""

from itertools import islice

from django.db import connection

from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import limit_lock_wait, transactional
from pegwise.server.infra.http.long_work import Steps
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.rankings.ratings import listing
from pegwise.server.rankings.ratings.formula import Strength
from pegwise.server.rankings.ratings.models import RatedRace, Rating, Side
from pegwise.server.rankings.ratings.services import last_counted_race, rate

RACES_AT_ONCE = 20
_REBUILDING = int.from_bytes(b"ratings")


def set_removed(race_id: int, removed: bool) -> bool:
    """Whether that changed anything. The ratings follow at the next `rebuild` or `steps`."""
    return bool(RatedRace.objects.filter(pk=race_id, removed=not removed).update(removed=removed, stale=True))


def rebuild() -> bool:
    """Replay one batch. True if more may be left for this process."""
    return _oldest_stale() is not None and _replay_batch()


def steps(most_batches: int) -> Steps:
    """What is left after so many is the sweep's."""
    for _ in islice(iter(rebuild, False), most_batches):
        yield


@transactional
def _replay_batch() -> bool:
    """False if another process is rebuilding. It has its own lock, as some ratings have no player."""
    if connection.vendor == "postgresql":
        ((free,),) = statements.rows("SELECT pg_try_advisory_xact_lock(%s)", [_REBUILDING])
        if not free:
            return False
    limit_lock_wait()
    for race_id in islice(iter(_oldest_stale, None), RACES_AT_ONCE):
        _replay(race_id)
    return True


def _oldest_stale() -> int | None:
    found = statements.read("SELECT id FROM ratings_ratedrace WHERE stale ORDER BY id LIMIT 1", [])
    return found[0][0] if found else None


def _replay(race_id: int) -> None:
    one, other = statements.select(Side, "WHERE race_id = %s ORDER BY id", race_id)
    ratings, owners = _locked(one.rating_id, other.rating_id)
    # Written before it is read, so that a removal made meanwhile is either seen or makes it stale again.
    statements.write("UPDATE ratings_ratedrace SET stale = %s WHERE id = %s", [False, race_id])
    (race,) = statements.select(RatedRace, "WHERE id = %s", race_id)
    were = one.strength, other.strength
    rate(race, one, other, (_before(one), _before(other)))
    for side, was in zip((one, other), were, strict=True):
        statements.update(side, ("rating_before", "mean", "doubt", "races"))
        if (following := _next_race(side)) is None:
            rating = ratings[side.rating_id]
            rating.strength = side.strength
            listing.save({rating: owners.get(rating.player_id or 0)}, last_counted_race(rating))
        # Where no later race counts, the date of the last that does may have changed.
        elif side.strength != was or not following.counts:
            statements.write("UPDATE ratings_ratedrace SET stale = %s WHERE id = %s", [True, following.pk])


def _locked(*rating_ids: int) -> tuple[dict[int, Rating], dict[int, Player]]:
    """The ratings as they are once their owners are locked. A merge can change an owner until then."""
    asked: set[int] = set()
    owners: dict[int, Player] = {}
    while True:
        ratings = statements.select(Rating, "WHERE id IN (%s, %s)", *rating_ids)
        if not (missing := {rating.player_id for rating in ratings if rating.player_id} - asked):
            return {rating.pk: rating for rating in ratings}, owners
        owners |= lock_players(*missing)
        asked |= missing


def _before(side: Side) -> Strength:
    clause = "WHERE rating_id = %s AND race_id < %s ORDER BY race_id DESC LIMIT 1"
    earlier = statements.select(Side, clause, side.rating_id, side.race_id)
    return earlier[0].strength if earlier else Strength()


def _next_race(side: Side) -> RatedRace | None:
    clause = "WHERE id = (SELECT MIN(race_id) FROM ratings_side WHERE rating_id = %s AND race_id > %s)"
    return statements.select_one(RatedRace, clause, side.rating_id, side.race_id)
