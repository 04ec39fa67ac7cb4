"""Races recorded without being played, and what must be true of ratings whatever has happened."""

from collections import Counter, defaultdict
from uuid import uuid4

from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.services import lock_players
from pegwise.server.rankings import histogram
from pegwise.server.rankings.models import Bucket, Standing
from pegwise.server.rankings.ratings.formula import Strength, after_race
from pegwise.server.rankings.ratings.listing import RANKED_FOR
from pegwise.server.rankings.ratings.models import RatedRace, Rating
from pegwise.server.rankings.ratings.services import record_race


def id_of(player):
    if not hasattr(player, "id"):
        player.id = player.read("/me")["id"]
    return player.id


@transactional
def record(first_id, second_id, outcome="won", unrated=None):
    """Gives the first's side."""
    players = lock_players(first_id, second_id)
    games = uuid4(), uuid4()
    return record_race(players[first_id], players[second_id], outcome, games, clock.now(), unrated)[0]


def raced(first, second, outcome="won", unrated=None):
    return record(id_of(first), id_of(second), outcome, unrated)


def assert_ratings_equal_a_replay():
    strengths, last_counted = defaultdict(Strength), {}
    for race in RatedRace.objects.order_by("pk").prefetch_related("sides"):
        one, other = sorted(race.sides.all(), key=lambda side: side.pk)
        before = strengths[one.rating_id], strengths[other.rating_id]
        after = after_race(*before, one.outcome) if race.counts else before
        assert not race.stale
        assert (one.rating_before, other.rating_before) == (before[0].rating, before[1].rating)
        assert (one.strength, other.strength) == after
        strengths[one.rating_id], strengths[other.rating_id] = after
        if race.counts:
            last_counted |= dict.fromkeys((one.rating_id, other.rating_id), race.finished_at)
    places = set()
    for rating in Rating.objects.select_related("player"):
        assert rating.strength == strengths[rating.pk]
        until = None if rating.strength.provisional else last_counted[rating.pk] + RANKED_FOR
        ranked = rating.player and until and until > clock.now()
        assert rating.ranked_until == (until if ranked else None)
        if ranked:
            places.add((rating.player_id, rating.mean))
    standings = Standing.objects.filter(leaderboard="rating")
    assert set(standings.values_list("player", "score")) == places
    buckets = Bucket.objects.filter(leaderboard="rating").exclude(count=0)
    assert {(each.leaderboard, each.region, each.node): each.count for each in buckets} == Counter(
        histogram.buckets_of(standings)
    )
