"""How results add up to statistics."""

from collections.abc import Sequence
from operator import attrgetter

from pegwise.server import clock
from pegwise.server.standings.models import Result, Statistics


def comes_late(statistics: Statistics, result: Result) -> bool:
    """Whether it belongs before a result that a streak has counted, as when a deadline is settled late."""
    return result.for_streaks and bool(
        (statistics.streak_at and result.finished_at < statistics.streak_at)
        or (result.day and statistics.last_daily and result.day <= statistics.last_daily)
    )


def add(statistics: Statistics, result: Result) -> None:
    _add_totals(statistics, result)
    _add_to_daily_streak(statistics, result)


def summarise(player_id: int, results: Sequence[Result]) -> Statistics:
    statistics = Statistics(player_id=player_id)
    for result in sorted(results, key=attrgetter("finished_at", "pk")):
        _add_totals(statistics, result)
    for result in sorted((result for result in results if result.day), key=attrgetter("day")):
        _add_to_daily_streak(statistics, result)
    return statistics


def _add_totals(statistics: Statistics, result: Result) -> None:
    statistics.played += 1
    statistics.points += result.points
    statistics.best_score = max(statistics.best_score, result.points)
    if result.outcome == "won":
        statistics.wins_by_tries += [0] * (result.tries - len(statistics.wins_by_tries))
        statistics.wins_by_tries[result.tries - 1] += 1
        statistics.duel_wins += result.mode.startswith("duel")
        statistics.hard_computer_wins += result.hard_computer
    if result.for_streaks:
        statistics.streak = {"won": statistics.streak + 1, "draw": statistics.streak, "lost": 0}[
            result.outcome
        ]
        statistics.best_streak = max(statistics.best_streak, statistics.streak)
        statistics.streak_at = result.finished_at


def _add_to_daily_streak(statistics: Statistics, result: Result) -> None:
    if result.day and result.for_streaks:
        run = statistics.daily_streak if statistics.last_daily == result.day - clock.ONE_DAY else 0
        statistics.daily_streak = run + 1 if result.outcome == "won" else 0
        statistics.best_daily_streak = max(statistics.best_daily_streak, statistics.daily_streak)
        statistics.last_daily = result.day


def average_tries(wins_by_tries: Sequence[int]) -> float | None:
    wins = sum(wins_by_tries)
    return sum(tries * count for tries, count in enumerate(wins_by_tries, 1)) / wins if wins else None
