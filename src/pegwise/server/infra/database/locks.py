"""What keeps the processes that share a database, on one machine or several, out of each other's way."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from filelock import FileLock

from pegwise.server.infra.config import StartError

if sys.platform != "win32":
    import fcntl

_MIGRATING = int.from_bytes(b"pegwise")
_SERVING = _MIGRATING + 1
# PostgreSQL's lock goes with a cut connection. So a server keeps taking it, and a restore watches for longer
# than a server needs to notice the cut and connect again.
_RETAKE_SECONDS = 0.5
_WATCH_SECONDS = 3.0
_IN_USE = PermissionError if sys.platform == "win32" else BlockingIOError


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """For a migration or a restore: servers that start meanwhile wait."""
    if connection.vendor == "sqlite":
        with FileLock(settings.CONFIG.data / "migration.lock"):
            yield
        return
    _refuse_shared_sessions()
    connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
    try:
        yield
    finally:
        # A connection that is lost holds no lock.
        with suppress(DatabaseError):
            connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])


@contextmanager
def serving() -> Iterator[Callable[[float], None]]:
    """Show other processes that a server is running. Gives the sleep function that this thread must use."""
    if connection.vendor == "postgresql":
        _take_serving_lock()
        yield _sleep_with_serving_lock
        return
    with (settings.CONFIG.data / "serving.lock").open("a") as file:
        if sys.platform != "win32":
            fcntl.flock(file, fcntl.LOCK_SH)
        yield time.sleep


def is_served() -> bool:
    """Whether a server, of this release or an earlier one, is running on this database."""
    return _served_from_postgresql() if connection.vendor == "postgresql" else _served_from_folder()


def _refuse_shared_sessions() -> None:
    """A pooler in transaction mode lends one session to several clients, which breaks every lock here."""
    with closing(connection.copy()) as other:
        own: set[int] = set()
        others: set[int] = set()
        for client, sessions in [(connection, own), (other, others)] * 3:
            sessions.add(client.cursor().execute("SELECT pg_backend_pid()").fetchone()[0])
    if len(own) > 1 or own & others:
        raise StartError(
            "PostgreSQL is behind a pooler in transaction mode, such as pgbouncer: "
            "put it in session mode, or give PEGWISE_DATABASE_URL the database's own address"
        )


def _take_serving_lock() -> None:
    """It lasts as long as this thread's connection. Taking it again changes nothing."""
    try:
        connection.cursor().execute("SELECT pg_advisory_lock_shared(%s)", [_SERVING])
    except DatabaseError:
        connection.close()


def _sleep_with_serving_lock(seconds: float) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        _take_serving_lock()
        time.sleep(min(left, _RETAKE_SECONDS))


def _served_from_postgresql() -> bool:
    # No server can be away from a database that has no table.
    end = time.monotonic() + (_WATCH_SECONDS if connection.introspection.table_names() else 0)
    with connection.cursor() as cursor:
        while True:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_SERVING])
            free = cursor.fetchone()[0]
            if not free or time.monotonic() >= end:
                return not free
            time.sleep(_RETAKE_SECONDS)


def _served_from_folder() -> bool:
    path = settings.CONFIG.data / "serving.lock"
    try:
        if sys.platform == "win32":
            # Windows refuses to delete a file that a process holds open.
            path.unlink(missing_ok=True)
        else:
            with path.open("a") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except _IN_USE:
        return True
    return False
