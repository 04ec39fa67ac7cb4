"""Each day's secret, how everyone did, and a player's streak."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from django.db.models import Exists, Min, OuterRef, Q, QuerySet

from pegwise import rules
from pegwise.rules.modes import modes_with
from pegwise.server.dailies.calendar import CHALLENGE, today_of
from pegwise.server.dailies.models import Daily, Tally
from pegwise.server.games.models import StoredGame
from pegwise.server.games.queries import open_games
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import count_at_commit, transactional
from pegwise.server.players.models import Player
from pegwise.server.rankings.models import Result, Statistics
from pegwise.server.rankings.statistics import skipped_days, streak_before

MODES = modes_with(kind="daily")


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
    return games.exclude(finished_at=None).filter(scored | ~Q(mode=CHALLENGE))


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
    for tally in statements.select(Tally, "WHERE mode = %s AND day BETWEEN %s AND %s", mode, *_span(days)):
        tallies[tally.day][tally.tries] = tally.count
    return tallies


def games_on(player: Player, mode: str, days: list[date]) -> dict[date | None, StoredGame]:
    """The player's games from the first of these days to the last, by day."""
    clause = "WHERE player_id = %s AND mode = %s AND day BETWEEN %s AND %s"
    return {each.day: each for each in statements.select(StoredGame, clause, player.pk, mode, *_span(days))}


def _span(days: list[date]) -> list[object]:
    return [statements.stored(Tally, "day", pick(days, default=date.min)) for pick in (min, max)]


def daily_streak(player: Player, statistics: Statistics) -> int:
    """It stands until a date has passed that was neither won, nor skipped, nor is still being played."""
    today = today_of(player, CHALLENGE)
    if streak_before(statistics, today, ()) or not statistics.daily_streak:
        return statistics.daily_streak
    being_played = {stored.day for stored in open_games(player, CHALLENGE) if stored.day}
    return streak_before(statistics, today, skipped_days(player.pk) | being_played)
