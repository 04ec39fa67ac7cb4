"""Which date a daily is on for a player, and when a date closes.

The Code of the day follows Paris. The Daily challenge follows each player's own zone.
"""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from pegwise.server.dailies.models import EarlyClosing
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player

CHALLENGE = "daily-challenge"

# A game can still be finished for this long after midnight.
_GRACE = timedelta(hours=1)
# Twelve hours behind UTC, where a date ends last.
_WESTERNMOST = ZoneInfo("Etc/GMT+12")


def today_of(player: Player, mode: str) -> date:
    return player.date_at(clock.now()) if mode == CHALLENGE else clock.today()


def end_of(day: date, player: Player, mode: str) -> datetime:
    return clock.start_of(day + clock.ONE_DAY, player.zone if mode == CHALLENGE else clock.PARIS)


def deadline_of(day: date, player: Player, mode: str) -> datetime:
    """For a game of that date that the player would begin now."""
    return end_of(day, player, mode) + _GRACE


def last_closed_day(mode: str) -> date:
    """Nobody, anywhere, can still play it or an earlier one."""
    closed = clock.day_of(clock.now() - _GRACE, _WESTERNMOST if mode == CHALLENGE else clock.PARIS)
    early = statements.select_one(EarlyClosing, "") if mode == CHALLENGE else None
    return max(early.day if early else date.min, closed - clock.ONE_DAY)
