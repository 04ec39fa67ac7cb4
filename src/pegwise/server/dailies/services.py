"""Each day's secret, when it opens and closes, and how everyone did."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from django.db.models import Exists, Min, OuterRef, Q, QuerySet

from pegwise import rules
from pegwise.rules.modes import modes_with
from pegwise.server.dailies.models import Daily, Tally
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import count_at_commit, transactional
from pegwise.server.rankings.models import Result, Statistics

MODES = modes_with(kind="daily")

# From midnight to 01:00. Paris changes its clocks later in the night, so this is always one hour.
_GRACE = timedelta(hours=1)


def closes_at(day: date) -> datetime:
    return clock.start_of(day + clock.ONE_DAY) + _GRACE


def last_closed_day() -> date:
    return clock.day_of(clock.now() - _GRACE) - clock.ONE_DAY


_FOR_STREAK = modes_with(kind="daily", counts_for="points")


def secrets_of(mode: str, days: list[date]) -> dict[date, str]:
    found = Daily.objects.filter(mode=mode, day__in=days)
    secrets = dict(found.values_list("day", "secret"))
    if missing := [day for day in days if day not in secrets]:
        _draw(mode, missing)
        return dict(found.values_list("day", "secret"))
    return secrets


@transactional
def _draw(mode: str, days: list[date]) -> None:
    """When two players draw at once, the constraint keeps one secret and both then read it."""
    board = rules.MODES[mode].rules.board
    drawn = [Daily(mode=mode, day=day, secret=board.random_secret()) for day in sorted(days)]
    Daily.objects.bulk_create(drawn, ignore_conflicts=True)


def first_day(mode: str) -> date:
    """Where the archive starts: the first day on which anyone played."""
    return Daily.objects.filter(mode=mode).aggregate(first=Min("day"))["first"] or clock.today()


def counted(games: QuerySet[StoredGame]) -> QuerySet[StoredGame]:
    """The dailies that count in a day's summary: all that have ended, unless their score was deleted."""
    scored = Exists(Result.objects.filter(game_id=OuterRef("pk")))
    return games.exclude(finished_at=None).filter(scored | ~Q(mode__in=_FOR_STREAK))


def count(games: Iterable[StoredGame], sign: int) -> None:
    """Add these finished dailies to their days' summaries, or with a `sign` of -1 take them out."""
    endings = Counter(
        (
            stored.mode,
            statements.stored(Tally, "day", stored.day),
            stored.tries if stored.status == "won" else 0,
        )
        for stored in games
        if stored.status != "playing"
    )
    count_at_commit(Tally, ("mode", "day", "tries"), {key: sign * n for key, n in endings.items()})


def tallies_of(mode: str, days: list[date]) -> defaultdict[date, Counter[int]]:
    """For each day, how many games were won in each number of tries; losses are under 0."""
    tallies: defaultdict[date, Counter[int]] = defaultdict(Counter)
    for tally in Tally.objects.filter(mode=mode, day__in=days):
        tallies[tally.day][tally.tries] = tally.count
    return tallies


def daily_streak(statistics: Statistics) -> int:
    """The streak still stands as long as the day after its last win can be won."""
    if not (statistics.daily_streak and statistics.last_daily):
        return 0
    following = statistics.last_daily + clock.ONE_DAY
    games = StoredGame.objects.filter(player=statistics.player_id, mode__in=_FOR_STREAK, finished_at=None)
    return (
        statistics.daily_streak if following >= clock.today() or games.filter(day=following).exists() else 0
    )
