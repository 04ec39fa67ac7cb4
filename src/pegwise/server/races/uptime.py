"""Measures outages. While a race is under way, each process regularly records that it is running."""

import time
from datetime import datetime, timedelta
from typing import NamedTuple

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches, statements
from pegwise.server.races import queries
from pegwise.server.races.models import Uptime

BEAT_SECONDS = 2.0
_LEAST_BETWEEN_BEATS = 0.5
OUTAGE = timedelta(seconds=15)


class _Pulse(NamedTuple):
    since: datetime
    # By the machine's own time, which goes on while it sleeps.
    last_beat: float


_pulse: _Pulse | None = None


def beat() -> None:
    global _pulse
    if _pulse and 0 <= time.time() - _pulse.last_beat < _LEAST_BETWEEN_BEATS:
        return
    now = clock.now()
    since = min(_running_since() or now, now)
    if queries.any_under_way():
        statements.insert(Uptime(since=since, until=now), replacing=("since",))
    _pulse = _Pulse(since, time.time())


def downtime(start: datetime, end: datetime) -> timedelta:
    """How long no server ran between two instants of a race. It can be too long by one beat for each stop."""
    stretches = list(Uptime.objects.filter(until__gt=start).values_list("since", "until"))
    if since := _running_since():
        stretches.append((since, end))
    down, reached = timedelta(), start
    for since, until in sorted([*stretches, (end, end)]):
        down += max(min(since, end) - reached, timedelta())
        reached = max(reached, until)
    return down


def delete_old_uptime() -> bool:
    return batches.delete_some(Uptime.objects.filter(until__lt=clock.now() - clock.ONE_DAY))


def _running_since() -> datetime | None:
    """A process that was frozen, or had no database, starts a new stretch."""
    pulse = _pulse
    return pulse.since if pulse and time.time() - pulse.last_beat < OUTAGE.total_seconds() else None
