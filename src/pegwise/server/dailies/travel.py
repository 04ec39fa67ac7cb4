"""What a change of time zone does to a player's date and streak. The caller has locked the player."""

from datetime import date, timedelta

from django.db.models import Max, QuerySet

from pegwise.server.dailies.calendar import CHALLENGE, last_closed_day
from pegwise.server.dailies.services import daily_streak
from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard
from pegwise.server.infra import clock
from pegwise.server.players.models import Player
from pegwise.server.rankings.models import SkippedDay
from pegwise.server.rankings.services import statistics_of

_BETWEEN_JOURNEYS = timedelta(days=7)


def move_to_zone(player: Player, zone: str) -> None:
    if zone == player.time_zone:
        return
    if player.time_zone:
        _change_date(player, zone, player.date_at(clock.now()), is_journey=True)
        return
    # Paris was only assumed, so the first zone may take the date back: to one that is open and not yet begun.
    begun = _challenges(player).aggregate(latest=Max("day"))["latest"]
    limits = (last_closed_day(CHALLENGE) + clock.ONE_DAY, begun, player.earliest_date)
    _change_date(player, zone, max(filter(None, limits)), is_journey=False)


def catch_up(player: Player, other: Player) -> None:
    """Before a merge: the player keeps their zone, and takes the other's date if that is later."""
    if (later := other.date_at(clock.now())) > player.date_at(clock.now()):
        _change_date(player, player.time_zone, later, is_journey=False)


def _change_date(player: Player, zone: str, earliest: date, *, is_journey: bool) -> None:
    now = clock.now()
    before, has_streak = player.date_at(now), daily_streak(player, statistics_of(player)) > 0
    player.time_zone, player.earliest_date = zone, earliest
    player.save(update_fields=["time_zone", "earliest_date"])
    passed = clock.days_between(before - clock.ONE_DAY, player.date_at(now))
    if not passed:
        return
    games = list(_challenges(player).filter(day__in=passed).select_for_update())
    # A board that was only looked at would stand in the way of the new date's.
    discard(player, [stored for stored in games if not stored.is_played])
    played = {stored.day for stored in games if stored.is_played}
    recent = SkippedDay.objects.filter(player=player, travelled_at__gt=now - _BETWEEN_JOURNEYS)
    if (has_streak or played) and not (is_journey and recent.exists()):
        travelled_at = now if is_journey else None
        skipped = [
            SkippedDay(player=player, day=day, travelled_at=travelled_at)
            for day in passed
            if day not in played
        ]
        SkippedDay.objects.bulk_create(skipped, ignore_conflicts=True)


def _challenges(player: Player) -> QuerySet[StoredGame]:
    return StoredGame.objects.filter(player=player, mode=CHALLENGE, day__isnull=False)
