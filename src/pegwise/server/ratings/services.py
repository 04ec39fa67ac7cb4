"""Recording a race, and reading what races have left."""

from collections import Counter
from datetime import datetime
from typing import Literal
from uuid import UUID

from django.db.models import Count

from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.ratings.formula import OPPOSITE, Outcome, Strength, after_race
from pegwise.server.ratings.models import RatedRace, Rating, Side

# The same two have had their races of the day; no server was running for part of it.
Unrated = Literal["daily_limit", "outage"]

RACES_A_DAY = 3


def rating_of(player: Player) -> Strength:
    stored = _stored_rating(player)
    return stored.strength if stored else Strength()


def side_of(game_id: UUID) -> Side | None:
    """What this game's race did to its player, once it has ended."""
    return Side.objects.filter(game_id=game_id).select_related("race").first()


def outcomes_between(player: Player, rival: Player) -> Counter[str]:
    """How many races the first has won, lost and drawn against the second, rated or not."""
    sides = Side.objects.filter(player=player, rival=rival, race__removed=False)
    return Counter(dict(sides.values_list("outcome").annotate(Count("pk"))))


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
    ratings = [_stored_rating(player) or _new_rating(player) for player in (first, second)]
    one, other = (
        Side(race=race, rating=ratings[0], player=first, rival=second, game_id=game_ids[0], outcome=outcome),
        Side(
            race=race,
            rating=ratings[1],
            player=second,
            rival=first,
            game_id=game_ids[1],
            outcome=OPPOSITE[outcome],
        ),
    )
    before = ratings[0].strength, ratings[1].strength
    after = after_race(*before, outcome) if race.counts else before
    for side, was, now in zip((one, other), before, after, strict=True):
        side.mean_before, side.strength, side.rating.strength = was.mean, now, now
        side.rating.save()
    statements.insert(one, other)
    return one, other


def _stored_rating(player: Player) -> Rating | None:
    return next(iter(statements.select(Rating, "WHERE player_id = %s", player.pk)), None)


def _new_rating(player: Player) -> Rating:
    return Rating.objects.create(player=player, **Strength()._asdict())
