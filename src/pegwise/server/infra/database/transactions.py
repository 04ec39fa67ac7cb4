"""Transactions, and the order in which all of them take their locks, which prevents deadlocks.

First come players, by id and in one statement: `hold`. If a transaction later needs another player who is
locked, it starts again and takes them all at once. Then come the rows that those players own or share, such
as groups, or a round, its room and its games. Last come the counters that everyone shares, just before the
commit: `count_at_commit`.

Work that can't follow this order, such as a deletion that cascades, calls `limit_lock_wait`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import OperationalError, connection, transaction
from django.db.models import Model

from pegwise.server.infra.database import statements

P = ParamSpec("P")
R = TypeVar("R")
M = TypeVar("M", bound=Model)

_DEADLOCK, _BUSY = "40P01", "55P03"
# How often a transaction starts again for each. Only a fault in the order above can give a deadlock.
_RESTARTS = {_DEADLOCK: 3, _BUSY: 50}
# Well short of the second after which PostgreSQL looks for a deadlock.
_SHORT_LOCK_WAIT = "100ms"

# A model, and the unique fields that find one of its counts.
_Table = tuple[type[Model], tuple[str, ...]]


@dataclass
class _Attempt:
    # Every player that this attempt or an earlier one asked for.
    wanted: set[int]
    holding: bool = False
    counts: list[tuple[_Table, Mapping[Any, int]]] = field(default_factory=list)


_attempt: ContextVar[_Attempt | None] = ContextVar("attempt", default=None)


def transactional(function: Callable[P, R]) -> Callable[P, R]:
    """Run in the caller's transaction, or else in a new one, which may have to start again.

    So the function must read what it changes once it holds its locks, and leave its arguments as they are.
    """

    @wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        work, attempt = partial(function, *args, **kwargs), _attempt.get()
        return _within(attempt, work) if attempt else _with_restarts(work)

    return run


def hold(model: type[M], ids: Collection[int]) -> list[M]:
    """These players' rows as they are now, locked until the transaction ends."""
    if not ids:
        return []
    taken, lock = ids, ""
    # On SQLite, a transaction already holds the whole database.
    if connection.vendor == "postgresql":
        attempt = _attempt.get() or _Attempt(set())
        attempt.wanted.update(ids)
        if attempt.holding:
            lock = "FOR NO KEY UPDATE NOWAIT"
        else:
            taken, lock, attempt.holding = attempt.wanted, "FOR NO KEY UPDATE", True
    clause = f"WHERE id IN ({', '.join(['%s'] * len(taken))}) ORDER BY id {lock}"
    return [row for row in statements.select(model, clause, *taken) if row.pk in ids]


def count_at_commit(model: type[Model], names: tuple[str, ...], changes: Mapping[Any, int]) -> None:
    """`statements.add_counts`, delayed until the commit. Until then this transaction reads the old counts."""
    if attempt := _attempt.get():
        attempt.counts.append(((model, names), changes))
    else:
        statements.add_counts(model, names, changes)


def limit_lock_wait() -> None:
    """From here on, restart the transaction instead of waiting long for a lock, so that nobody queues behind
    it.
    """
    if connection.vendor == "postgresql":
        statements.rows("SELECT set_config('lock_timeout', %s, true)", [_SHORT_LOCK_WAIT])


@contextmanager
def optional_write() -> Iterator[None]:
    """For a write that a read can do without, so that reads still answer when the disk is full."""
    try:
        yield
    except OperationalError:
        # Inside a larger transaction, that one must fail or start again.
        if _attempt.get():
            raise


def _with_restarts(work: Callable[[], R]) -> R:
    restarts = Counter({} if connection.in_atomic_block else _RESTARTS)
    wanted: set[int] = set()
    while True:
        try:
            return _to_commit(_Attempt(wanted), work)
        except OperationalError as error:
            cause = getattr(error.__cause__, "sqlstate", "")
            if not restarts[cause]:
                raise
            restarts[cause] -= 1


def _to_commit(attempt: _Attempt, work: Callable[[], R]) -> R:
    with transaction.atomic():
        before = _attempt.set(attempt)
        try:
            result = work()
        finally:
            _attempt.reset(before)
        totals: defaultdict[_Table, Counter[Any]] = defaultdict(Counter)
        for table, changes in attempt.counts:
            totals[table].update(changes)
        for table in sorted(totals, key=lambda table: table[0]._meta.db_table):
            statements.add_counts(*table, totals[table])
        return result


def _within(attempt: _Attempt, work: Callable[[], R]) -> R:
    holding, counted = attempt.holding, len(attempt.counts)
    try:
        with transaction.atomic():
            return work()
    except BaseException:
        # Its savepoint has given back its locks too.
        attempt.holding = holding
        del attempt.counts[counted:]
        raise
