"""How results add up to statistics."""

from collections.abc import Collection, Sequence
from datetime import date

from django.db.models import Count, Max

from pegwise.rules import MODES
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.rankings.models import Result, SkippedDay, Statistics

# The wins of the last run, and of the best. Each loss starts a run.
_STREAKS = """
    SELECT wins, MAX(wins) OVER () FROM (
        SELECT run, COUNT(*) FILTER (WHERE outcome = 'won') AS wins FROM (
            SELECT outcome, COUNT(*) FILTER (WHERE outcome = 'lost') OVER (ORDER BY finished_at, id) AS run
            FROM standings_result WHERE player_id = %s AND for_streaks
        ) AS numbered GROUP BY run
    ) AS runs ORDER BY run DESC LIMIT 1
"""


def comes_late(statistics: Statistics, result: Result) -> bool:
    """True if it is older than a result that a streak has already counted, as when a deadline is settled
    late.
    """
    return result.for_streaks and bool(
        (statistics.streak_at and result.finished_at < statistics.streak_at)
        or (result.day and statistics.last_daily and result.day <= statistics.last_daily)
    )


def add(statistics: Statistics, result: Result) -> None:
    _add_to_totals(statistics, result, 1)
    if result.for_streaks:
        statistics.streak = 0 if result.outcome == "lost" else statistics.streak + (result.outcome == "won")
        statistics.best_streak = max(statistics.best_streak, statistics.streak)
        statistics.streak_at = result.finished_at
        if result.day:
            _add_to_daily_streak(statistics, result.day, result.outcome, skipped_days(statistics.player_id))


def summarise(player_id: int) -> Statistics:
    """The database does the adding, since others may be waiting while a long history is read."""
    statistics, results = Statistics(player_id=player_id), Result.objects.filter(player=player_id)
    kinds = results.values("mode", "outcome", "points", "tries", "hard_computer")
    for kind in kinds.annotate(times=Count("pk")):
        times = kind.pop("times")
        _add_to_totals(statistics, Result(**kind), times)
    counted = results.filter(for_streaks=True)
    if streaks := statements.rows(_STREAKS, [player_id]):
        statistics.streak, statistics.best_streak = streaks[0]
    statistics.streak_at = counted.aggregate(last=Max("finished_at"))["last"]
    skipped = skipped_days(player_id)
    for day, outcome in counted.exclude(day=None).order_by("day").values_list("day", "outcome"):
        assert day is not None
        _add_to_daily_streak(statistics, day, outcome, skipped)
    return statistics


def skipped_days(player_id: int) -> set[date]:
    return {each.day for each in statements.select(SkippedDay, "WHERE player_id = %s", player_id)}


def streak_before(statistics: Statistics, day: date, excused: Collection[date]) -> int:
    """The daily streak as `day` begins: 0 if a date since the last one played is not among the excused."""
    last = statistics.last_daily
    if last is None or (day - last).days > len(excused) + 1:
        return 0
    return statistics.daily_streak if all(each in excused for each in clock.days_between(last, day)) else 0


def _add_to_totals(statistics: Statistics, result: Result, times: int) -> None:
    statistics.played += times
    statistics.points += times * result.points
    statistics.best_score = max(statistics.best_score, result.points)
    if result.outcome == "won":
        statistics.wins_by_tries += [0] * (result.tries - len(statistics.wins_by_tries))
        statistics.wins_by_tries[result.tries - 1] += times
        statistics.duel_wins += times * (MODES[result.mode].kind == "duel")
        statistics.hard_computer_wins += times * result.hard_computer


def _add_to_daily_streak(statistics: Statistics, day: date, outcome: str, skipped: Collection[date]) -> None:
    statistics.daily_streak = streak_before(statistics, day, skipped) + 1 if outcome == "won" else 0
    statistics.best_daily_streak = max(statistics.best_daily_streak, statistics.daily_streak)
    statistics.last_daily = day


def average_tries(wins_by_tries: Sequence[int]) -> float | None:
    wins = sum(wins_by_tries)
    return sum(tries * count for tries, count in enumerate(wins_by_tries, 1)) / wins if wins else None
