"""Recording a race, and reading what races have left."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.rankings.ratings import listing
from pegwise.server.rankings.ratings.formula import OPPOSITE, Outcome, Strength, after_race
from pegwise.server.rankings.ratings.models import COUNTED, RatedRace, Rating, Side

# The same two have had their races of the day; no server was running for part of it.
Unrated = Literal["daily_limit", "outage"]

RACES_A_DAY = 3


def rating_of(player: Player) -> Strength:
    stored = stored_rating(player)
    return stored.strength if stored else Strength()


def side_of(game_id: UUID) -> Side | None:
    """What this game's race did to its player, once it has ended."""
    return Side.objects.filter(game_id=game_id).select_related("race").first()


def at_daily_limit(player: Player, rival: Player, at: datetime) -> bool:
    """Whether a race between these two that ends then would be one too many to count."""
    sides = Side.objects.filter(player=player, rival=rival, race__unrated="").order_by("-race")
    latest = sides.values_list("race__finished_at", flat=True)[:RACES_A_DAY]
    return [clock.day_of(each) for each in latest].count(clock.day_of(at)) == RACES_A_DAY


def record_race(
    first: Player,
    second: Player,
    outcome: Outcome,
    game_ids: tuple[UUID, UUID],
    finished_at: datetime,
    unrated: Unrated | None = None,
) -> tuple[Side, Side]:
    """`outcome` is the first's. It runs in the caller's transaction, on players read by `lock_players`."""
    if not unrated and at_daily_limit(first, second, finished_at):
        unrated = "daily_limit"
    race = RatedRace.objects.create(finished_at=finished_at, unrated=unrated or "")
    players, outcomes = (first, second), (outcome, OPPOSITE[outcome])
    ratings = _ratings_of(first, second)
    one, other = (
        Side(race=race, rating=rating, player=player, rival=rival, game_id=game_id, outcome=own)
        for rating, player, rival, game_id, own in zip(
            ratings, players, players[::-1], game_ids, outcomes, strict=True
        )
    )
    rate(race, one, other, (ratings[0].strength, ratings[1].strength))
    statements.insert(one, other)
    if race.counts:
        for side in (one, other):
            side.rating.strength = side.strength
        listing.save({one.rating: first, other.rating: second}, finished_at)
    return one, other


def rate(race: RatedRace, one: Side, other: Side, before: tuple[Strength, Strength]) -> None:
    """Work out both sides' numbers, and save nothing."""
    one.rating_before, other.rating_before = (strength.rating for strength in before)
    one.strength, other.strength = after_race(*before, one.outcome) if race.counts else before


def stored_rating(player: Player) -> Rating | None:
    return statements.select_one(Rating, "WHERE player_id = %s", player.pk)


def last_counted_race(rating: Rating) -> datetime | None:
    return rating.sides.filter(COUNTED).order_by("-race").values_list("race__finished_at", flat=True).first()


def _ratings_of(*players: Player) -> list[Rating]:
    """Those who have none get one."""
    found = {rating.player_id: rating for rating in Rating.objects.filter(player__in=players)}
    mean, doubt, races = Strength()
    ratings = [
        found.get(each.pk) or Rating(player=each, mean=mean, doubt=doubt, races=races) for each in players
    ]
    Rating.objects.bulk_create(rating for rating in ratings if rating.pk is None)
    return ratings
