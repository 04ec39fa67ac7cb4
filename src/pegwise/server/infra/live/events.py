"""An event names what changed, for some players. Their pages then read it by the usual route."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from django.db import connection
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
    """In the transaction that causes it: it is heard at the commit, or never. The fields hold no secret.

    Of `merged` events that are alike, a stream gets a few a second: the first at once, and always the last.
    """
    text, players = text_of(name, **fields), sorted(set(player_ids))
    for start in range(0, len(players), _PLAYERS_AT_ONCE):
        _write(Event(text, players[start : start + _PLAYERS_AT_ONCE], merged))


def text_of(name: str, **fields: object) -> str:
    return f"event: {name}\ndata: {to_json(fields).decode()}\n\n"


def forget_old_events() -> None:
    if connection.vendor == "sqlite":
        statements.write("DELETE FROM live_event WHERE written_at < %s", [time.time() - _KEPT_SECONDS])


def _write(event: Event) -> None:
    body = to_json(event).decode()
    if connection.vendor == "postgresql":
        statements.write("SELECT pg_notify(%s, %s)", [CHANNEL, body])
    else:
        statements.write("INSERT INTO live_event (written_at, body) VALUES (%s, %s)", [time.time(), body])
