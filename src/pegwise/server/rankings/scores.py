"""The leaderboards' stored names, and what a result adds to each."""

from datetime import date, timedelta

from pegwise.server.infra import clock
from pegwise.server.rankings.models import Result

ALL_TIME = "all"
# No result adds to it: `ratings.listing` places its players.
RATING = "rating"

# A daily's score orders by fewer tries, then fewer seconds, of which it counts 36 hours at most.
_SECONDS = 1 << 17
_TRIES = 32


def week_leaderboard(day: date) -> str:
    return f"week {day - timedelta(days=day.weekday())}"


def daily_leaderboard(day: date) -> str:
    return f"day {day}"


def daily_score(tries: int, seconds: int) -> int:
    return (_TRIES - tries) * _SECONDS - min(seconds, _SECONDS - 1)


def tries_and_seconds(score: int) -> tuple[int, int]:
    return divmod(_TRIES * _SECONDS - score, _SECONDS)


def gains(result: Result) -> dict[str, int]:
    """The score that this result adds, by leaderboard."""
    if not (result.for_boards and result.points):
        return {}
    scores = dict.fromkeys(
        [ALL_TIME, week_leaderboard(result.day or clock.day_of(result.finished_at))], result.points
    )
    if result.day:
        scores[daily_leaderboard(result.day)] = daily_score(result.tries, result.seconds or 0)
    return scores
