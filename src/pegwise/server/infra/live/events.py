"""An event names what changed, for some players. Their pages then read it by the usual route."""

import json
import time
from collections.abc import Iterable, Iterator
from threading import Event as Flag
from typing import NamedTuple

from django.db import OperationalError, connection
from pydantic_core import to_json

from pegwise.server.infra.database import statements

CHANNEL = "pegwise_events"
# A notification of PostgreSQL holds under 8,000 bytes.
_PLAYERS_AT_ONCE = 300
_KEPT_SECONDS = 60


class Event(NamedTuple):
    # As a stream sends it.
    text: str
    player_ids: list[int]
    merged: bool


def announce(name: str, player_ids: Iterable[int], *, merged: bool = False, **fields: object) -> None:
    """Call it in the transaction that causes the event, which is sent only if that commits.

    The fields must hold no secret. Identical `merged` events reach a stream a few times a second at most: the
    first at once, and always the last.
    """
    text, players = text_of(name, **fields), sorted(set(player_ids))
    for start in range(0, len(players), _PLAYERS_AT_ONCE):
        _write(Event(text, players[start : start + _PLAYERS_AT_ONCE], merged))


def text_of(name: str, **fields: object) -> str:
    return f"event: {name}\ndata: {to_json(fields).decode()}\n\n"


def delete_old_events() -> None:
    if connection.vendor == "sqlite":
        statements.write("DELETE FROM live_event WHERE written_at < %s", [time.time() - _KEPT_SECONDS])


def _write(event: Event) -> None:
    body = to_json(event).decode()
    if connection.vendor == "postgresql":
        statements.write("SELECT pg_notify(%s, %s)", [CHANNEL, body])
    else:
        statements.write("INSERT INTO live_event (written_at, body) VALUES (%s, %s)", [time.time(), body])


_POLL_SECONDS = 0.025
# PostgreSQL wakes its listener; this only bounds how long stopping takes.
_LISTEN_SECONDS = 0.1


def listen_for_events(stop: Flag) -> Iterator[list[Event]]:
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
