"""The server's one source of time. Call `clock.now()` through the module, so that tests can move it."""

from calendar import monthrange
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

PARIS = ZoneInfo("Europe/Paris")
ONE_DAY = timedelta(days=1)
# Two servers' clocks may differ by this much without either having been set back.
SKEW = timedelta(seconds=2)


def now() -> datetime:
    return datetime.now(UTC)


def day_of(instant: datetime, zone: ZoneInfo = PARIS) -> date:
    return instant.astimezone(zone).date()


def today() -> date:
    return day_of(now())


def start_of(day: date, zone: ZoneInfo = PARIS) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(UTC)


def days_between(first: date, last: date) -> list[date]:
    """Neither of the two is among them."""
    return [first + step * ONE_DAY for step in range(1, (last - first).days)]


def add_months(instant: datetime, months: int) -> datetime:
    """The same day of the month, or the last day of a shorter month."""
    year, month = divmod(12 * instant.year + instant.month - 1 + months, 12)
    return instant.replace(year, month + 1, min(instant.day, monthrange(year, month + 1)[1]))
