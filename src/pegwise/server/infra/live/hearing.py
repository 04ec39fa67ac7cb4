"""How a process hears of the events that any process has committed. It takes a thread and a connection."""

import json
from collections.abc import Iterator
from threading import Event as Flag

from django.db import OperationalError, connection

from pegwise.server.infra.database import statements
from pegwise.server.infra.live.events import CHANNEL, Event

_POLL_SECONDS = 0.025
# PostgreSQL wakes its listener; this only bounds how long stopping takes.
_LISTEN_SECONDS = 0.1


def hear(stop: Flag) -> Iterator[list[Event]]:
    """An empty list once it is listening, then every event in order. It raises rather than miss one."""
    try:
        for bodies in (_notified if connection.vendor == "postgresql" else _polled)(stop):
            yield [Event(*json.loads(body)) for body in bodies]
    finally:
        connection.close()


def _notified(stop: Flag) -> Iterator[list[str]]:
    connection.cursor().execute(f"LISTEN {CHANNEL}")
    yield []
    with connection.wrap_database_errors:
        while not stop.is_set():
            for notification in connection.connection.notifies(timeout=_LISTEN_SECONDS):
                yield [notification.payload]


def _polled(stop: Flag) -> Iterator[list[str]]:
    """SQLite has one writer at a time, so ids follow each other in the order of the commits."""
    [(last,)] = statements.rows("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'live_event'")
    yield []
    while not stop.wait(_POLL_SECONDS):
        if rows := statements.read("SELECT id, body FROM live_event WHERE id > %s ORDER BY id", [last]):
            if rows[0][0] != last + 1:
                raise OperationalError("some were cleared before this process read them")
            last = rows[-1][0]
            yield [body for _, body in rows]
