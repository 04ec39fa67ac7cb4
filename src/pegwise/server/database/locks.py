"""What keeps the processes that share a database, on one machine or several, out of each other's way."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from filelock import FileLock

from pegwise.server.config import StartError

if sys.platform != "win32":
    import fcntl

_MIGRATING = int.from_bytes(b"pegwise")
_SERVING = _MIGRATING + 1


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """For a migration or a restore: servers that start meanwhile wait."""
    if connection.vendor == "sqlite":
        with FileLock(settings.CONFIG.data / "migration.lock"):
            yield
        return
    connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
    try:
        yield
    finally:
        # A connection that is lost holds no lock.
        with suppress(DatabaseError):
            connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])


@contextmanager
def serving() -> Iterator[None]:
    """Shows that a server runs. On PostgreSQL, that lasts until this thread's connection closes."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("SELECT pg_advisory_lock_shared(%s)", [_SERVING])
        yield
        return
    with (settings.CONFIG.data / "serving.lock").open("a") as file:
        if sys.platform != "win32":
            fcntl.flock(file, fcntl.LOCK_SH)
        yield


def refuse_while_served() -> None:
    """A running server would go on with the signing key of the data that it opened."""
    refusal = StartError("a server is running on this database: stop it first")
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_SERVING])
            if not cursor.fetchone()[0]:
                raise refusal
    elif sys.platform != "win32":
        with (settings.CONFIG.data / "serving.lock").open("a") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise refusal from None
