"""When a daily opens and closes."""

from datetime import date, datetime, timedelta

from pegwise.rules.modes import modes_with
from pegwise.server.infra import clock

MODES = modes_with(kind="daily")

# From midnight to 01:00. Paris changes its clocks later in the night, so this is always one hour.
_GRACE = timedelta(hours=1)


def closes_at(day: date) -> datetime:
    return clock.start_of(day + clock.ONE_DAY) + _GRACE


def last_closed_day() -> date:
    return clock.day_of(clock.now() - _GRACE) - clock.ONE_DAY
