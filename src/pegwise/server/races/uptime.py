"""Measures outages. While the clock of a race or a room runs, each process records that it runs too."""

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
# The shortest outage that the heartbeat can be sure of.
NOTICEABLE = timedelta(seconds=2 * BEAT_SECONDS)


class _Pulse(NamedTuple):
    since: datetime
    # By the machine's own time, which goes on while it sleeps.
    last_beat: float


_pulse: _Pulse | None = None


def beat() -> bool:
    """True if the process has just started, or woken up."""
    global _pulse
    if _pulse and 0 <= time.time() - _pulse.last_beat < _LEAST_BETWEEN_BEATS:
        return False
    now, running_since = clock.now(), _running_since()
    since = min(running_since or now, now)
    if queries.any_clock_runs():
        statements.insert(Uptime(since=since, until=now), replacing=("since",))
    _pulse = _Pulse(since, time.time())
    return running_since is None


def downtime(start: datetime, end: datetime) -> timedelta:
    """How long no server ran between two instants of a round. Each stop may add up to one beat."""
    stretches = list(Uptime.objects.filter(until__gt=start).values_list("since", "until"))
    if since := _running_since():
        stretches.append((since, end))
    down, reached = timedelta(), start
    for since, until in sorted([*stretches, (end, end)]):
        down += max(min(since, end) - reached, timedelta())
        reached = max(reached, until)
    return down


def delete_old_uptime() -> bool:
    """After a long outage, a round may still need to know when it began."""
    old = Uptime.objects.filter(until__lt=clock.now() - clock.ONE_DAY)
    return not queries.any_clock_runs() and batches.delete_some(old)


def _running_since() -> datetime | None:
    """A process that was frozen, or had no database, starts a new stretch."""
    pulse = _pulse
    return pulse.since if pulse and time.time() - pulse.last_beat < OUTAGE.total_seconds() else None
