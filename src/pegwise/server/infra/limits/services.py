"""Rate limits. They are counted in the database, so that every process shares them with no cache server.

Call these outside any transaction, since a rollback would undo the count.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.db.models import F
from django.utils.crypto import salted_hmac

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches, statements
from pegwise.server.infra.http.problems import ProblemError, busy
from pegwise.server.infra.limits.clients import factor_of
from pegwise.server.infra.limits.models import Counter


@dataclass(frozen=True, slots=True)
class RateLimit:
    """So much within a window, which opens at the first use."""

    name: str
    amount: int
    seconds: int
    # The host can raise these for a network.
    by_address: bool = False


# Adds to a counter, or opens a new window. It changes no row if the limit is reached.
_COUNT = """
    INSERT INTO limits_counter AS counter (key, used, resets_at) VALUES (%s, %s, %s)
    ON CONFLICT (key) DO UPDATE SET
        used = excluded.used + CASE WHEN counter.resets_at > %s THEN counter.used ELSE 0 END,
        resets_at = CASE WHEN counter.resets_at > %s THEN counter.resets_at ELSE excluded.resets_at END
    WHERE counter.resets_at <= %s OR counter.used < %s
"""
Subject = str | int
# Asked only once a limit is reached: whether the request is for something that the sender already has.
IsTheirs = Callable[[], bool]


def spend(limit: RateLimit, subject: Subject, amount: int = 1, *, unless: IsTheirs | None = None) -> None:
    """Count this much against the limit, or answer 429 if it has been reached."""
    if settings.CONFIG.rate_limits and not _count(limit, subject, amount) and not (unless and unless()):
        raise _refusal(limit, _wait(limit, subject))


@contextmanager
def counting_failures(
    limit: RateLimit, subject: Subject, *codes: str, unless: IsTheirs | None = None
) -> Iterator[None]:
    """Count one if the block fails with one of these problems. A success writes nothing.

    Requests that are already under way may exceed the limit together. Use `reserving` where none may.
    """
    _require_some_left(limit, subject, unless)
    try:
        yield
    except ProblemError as problem:
        if settings.CONFIG.rate_limits and problem.code in codes:
            _count(limit, subject, 1)
        raise


@contextmanager
def reserving(limit: RateLimit, subject: Subject, *codes: str) -> Iterator[None]:
    """Count one at once, and take it back unless the block fails with one of these problems."""
    spend(limit, subject)
    failed = False
    try:
        yield
    except ProblemError as problem:
        failed = problem.code in codes
        raise
    finally:
        if not failed:
            _refund(limit, subject)


@contextmanager
def counting_successes(limit: RateLimit, subject: Subject) -> Iterator[None]:
    """Count one at once, and take it back if the block fails."""
    spend(limit, subject)
    try:
        yield
    except ProblemError:
        _refund(limit, subject)
        raise


@contextmanager
def counting_milliseconds(
    limit: RateLimit, subject: Subject, timer: Callable[[], float], *, at_least: int
) -> Iterator[None]:
    """Count the time that the block takes, as measured by a timer that gives seconds."""
    _require_some_left(limit, subject)
    started = timer()
    try:
        yield
    finally:
        if settings.CONFIG.rate_limits:
            _count(limit, subject, max(round(1000 * (timer() - started)), at_least))


def delete_old_counters() -> bool:
    return batches.delete_some(Counter.objects.filter(resets_at__lte=_now()))


def _count(limit: RateLimit, subject: Subject, amount: int) -> bool:
    key, most, now = _key(limit, subject), _most(limit, subject), _now()
    return statements.write(_COUNT, [key, amount, now + limit.seconds, now, now, now, most]) == 1


def _refund(limit: RateLimit, subject: Subject) -> None:
    if settings.CONFIG.rate_limits:
        Counter.objects.filter(key=_key(limit, subject), used__gt=0).update(used=F("used") - 1)


def _require_some_left(limit: RateLimit, subject: Subject, unless: IsTheirs | None = None) -> None:
    if settings.CONFIG.rate_limits and (seconds := _wait(limit, subject)) and not (unless and unless()):
        raise _refusal(limit, seconds)


def _wait(limit: RateLimit, subject: Subject) -> int:
    statement = "SELECT resets_at FROM limits_counter WHERE key = %s AND used >= %s"
    found = statements.rows(statement, [_key(limit, subject), _most(limit, subject)])
    return max(0, int(found[0][0]) - _now()) if found else 0


def _most(limit: RateLimit, subject: Subject) -> int:
    return limit.amount * (factor_of(str(subject)) if limit.by_address else 1)


def _refusal(limit: RateLimit, seconds: int) -> ProblemError:
    seconds = max(1, seconds)
    detail = f"too many {limit.name}: try again in {seconds} s"
    return busy("rate_limited", detail, status=429, seconds=seconds)


def _key(limit: RateLimit, subject: Subject) -> str:
    return salted_hmac(limit.name, str(subject), algorithm="sha256").hexdigest()[:32]


def _now() -> int:
    return int(clock.now().timestamp())
