"""Counting against an allowance. Call these outside any transaction, whose rollback would undo the count."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.utils.crypto import salted_hmac

from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError, busy
from pegwise.server.infra.limits import queries
from pegwise.server.infra.limits.allowance import Allowance
from pegwise.server.infra.limits.clients import factor_of
from pegwise.server.infra.limits.models import Counter

Subject = str | int
# Asked only once a limit is reached: whether the request is for something that the sender already has.
IsTheirs = Callable[[], bool]


def spend(allowance: Allowance, subject: Subject, amount: int = 1, *, unless: IsTheirs | None = None) -> None:
    """Use this much, or answer 429 if none is left."""
    if settings.CONFIG.rate_limits and not _count(allowance, subject, amount) and not (unless and unless()):
        raise _refusal(allowance, _wait(allowance, subject))


@contextmanager
def counting_failures(
    allowance: Allowance, subject: Subject, *codes: str, unless: IsTheirs | None = None
) -> Iterator[None]:
    """Use one if the block fails with one of these problems. A success writes nothing.

    Requests already under way may pass the limit together; `reserving` lets none past.
    """
    _require_some_left(allowance, subject, unless)
    try:
        yield
    except ProblemError as problem:
        if settings.CONFIG.rate_limits and problem.code in codes:
            _count(allowance, subject, 1)
        raise


@contextmanager
def reserving(allowance: Allowance, subject: Subject, *codes: str) -> Iterator[None]:
    """Use one at once, and give it back unless the block fails with one of these problems."""
    spend(allowance, subject)
    failed = False
    try:
        yield
    except ProblemError as problem:
        failed = problem.code in codes
        raise
    finally:
        if not failed:
            _refund(allowance, subject)


@contextmanager
def counting_successes(allowance: Allowance, subject: Subject) -> Iterator[None]:
    """Use one at once, and give it back if the block fails."""
    spend(allowance, subject)
    try:
        yield
    except ProblemError:
        _refund(allowance, subject)
        raise


@contextmanager
def counting_milliseconds(
    allowance: Allowance, subject: Subject, timer: Callable[[], float], *, at_least: int
) -> Iterator[None]:
    """Use as much of the allowance as the block takes time, by a timer that counts seconds."""
    _require_some_left(allowance, subject)
    started = timer()
    try:
        yield
    finally:
        if settings.CONFIG.rate_limits:
            _count(allowance, subject, max(round(1000 * (timer() - started)), at_least))


def forget_old_counters() -> None:
    # Looking first keeps an idle server from writing.
    if Counter.objects.filter(resets_at__lte=_now()).exists():
        queries.delete_ended(_now())


def _count(allowance: Allowance, subject: Subject, amount: int) -> bool:
    key, most = _key(allowance, subject), _most(allowance, subject)
    return queries.count(key, amount, most=most, now=_now(), window=allowance.seconds)


def _refund(allowance: Allowance, subject: Subject) -> None:
    if settings.CONFIG.rate_limits:
        queries.give_one_back(_key(allowance, subject))


def _require_some_left(allowance: Allowance, subject: Subject, unless: IsTheirs | None = None) -> None:
    if settings.CONFIG.rate_limits and (seconds := _wait(allowance, subject)) and not (unless and unless()):
        raise _refusal(allowance, seconds)


def _wait(allowance: Allowance, subject: Subject) -> int:
    until = queries.used_up_until(_key(allowance, subject), _most(allowance, subject))
    return max(0, until - _now()) if until else 0


def _most(allowance: Allowance, subject: Subject) -> int:
    return allowance.amount * (factor_of(str(subject)) if allowance.by_address else 1)


def _refusal(allowance: Allowance, seconds: int) -> ProblemError:
    seconds = max(1, seconds)
    detail = f"too many {allowance.name}: try again in {seconds} s"
    return busy("rate_limited", detail, status=429, seconds=seconds)


def _key(allowance: Allowance, subject: Subject) -> str:
    return salted_hmac(allowance.name, str(subject), algorithm="sha256").hexdigest()[:32]


def _now() -> int:
    return int(clock.now().timestamp())
