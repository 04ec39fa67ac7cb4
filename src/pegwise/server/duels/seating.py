"""Making a duel, and starting it once both secrets are set. The caller holds the players."""

from datetime import date, datetime
from typing import Any

from pegwise.rules import Game, Rules
from pegwise.server.duels.models import ONLINE, PATIENCE, Duel, Seat
from pegwise.server.duels.sides import Side
from pegwise.server.games.models import StoredGame
from pegwise.server.games.rule_columns import columns_of
from pegwise.server.infra import clock
from pegwise.server.players.models import Player

# A player's further online duels of a day stay off the leaderboards.
RANKED_PER_DAY = 3


def new_duel(creator: Player, rules: Rules, secret: str, now: datetime, **fields: Any) -> Seat:
    """The creator's seat in a new duel."""
    duel = Duel.objects.create(**columns_of(rules), expires_at=now + PATIENCE, **fields)
    return Seat.objects.create(duel=duel, is_creator=True, player=creator, secret=secret, dated_at=now)


def start(side: Side, now: datetime) -> None:
    """Deal each player the other's secret, and save both seats."""
    duel = side.duel
    for each in (side, side.rival):
        seat = each.seat
        if seat.player:
            stored = StoredGame.new(seat.player, duel.mode, Game(duel.rules, each.rival.seat.secret), now)
            stored.duel, stored.deadline = duel.pk, now + PATIENCE
            stored.save(force_insert=True)
            seat.game = stored
            seat.ranked = (
                duel.opponent != ONLINE or _started_on(clock.day_of(now), seat.player) < RANKED_PER_DAY
            )
        seat.dated_at = now
    for each in (side, side.rival):
        each.seat.duel = duel
        each.seat.save()
    duel.started_at, duel.expires_at = now, None
    duel.save(update_fields=["started_at", "expires_at"])


def _started_on(day: date, player: Player) -> int:
    # Naming both values of `finished` lets the index reach the date.
    seats = Seat.objects.filter(player=player, finished__in=(False, True), dated_at__gte=clock.start_of(day))
    return seats.filter(duel__opponent=ONLINE, duel__started_at__isnull=False).count()
