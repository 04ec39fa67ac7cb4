"""Everything held about a player. Each app that stores something has a `personal_data` module with any of:

- `export(player)`: its keys of the export. A list that grows with the player's history is an iterator.
- `merge(guest, account)`: gives the account what it keeps of the guest's, who is then deleted.
- `forget(player)`: undoes whatever deleting the player's row would leave wrong.

The last two are called at each step of a merge or a deletion, with their players locked, so a second call
must do no harm. If their work grows with a history, they do one batch and return True while more is left.
"""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from importlib import import_module
from typing import Any, Literal

from pydantic import ConfigDict
from pydantic_core import to_json

from pegwise.server.infra import clock
from pegwise.server.infra.http.routes import Output
from pegwise.server.players.models import Player

# From the top layer down, so that each app still finds what it built on.
APPS = (
    *("classes", "moderation", "notifications", "notifications.push", "duels", "rooms", "races", "sets"),
    *("dailies", "progress", "games", "rankings.ratings", "rankings", "groups", "passes"),
    *("players.receipts", "players"),
)


def functions(name: str) -> list[Callable[..., Any]]:
    modules = [import_module(f"pegwise.server.{app}.personal_data") for app in APPS]
    return [getattr(module, name) for module in modules if hasattr(module, name)]


_CHUNK_BYTES = 64 * 1024


class Export(Output):
    """Everything held about a player, one key for each kind of thing."""

    model_config = ConfigDict(extra="allow")

    format: Literal["pegwise-export"] = "pegwise-export"
    # Raised when a key goes, or changes its meaning. A new key does not raise it.
    version: int = 1
    exported_at: datetime


def export(player: Player) -> Iterator[bytes]:
    """The player can play meanwhile. Results are read before games, so each result's game is included."""
    parts = Export(exported_at=clock.now()).model_dump()
    for export_part in reversed(functions("export")):
        parts |= export_part(player)
    return _in_chunks(_pieces(parts))


def _pieces(parts: Mapping[str, Any]) -> Iterator[bytes]:
    for position, (key, value) in enumerate(parts.items()):
        yield (b"," if position else b"{") + to_json(key) + b":"
        if isinstance(value, Iterator):
            yield b"["
            yield from ((b"," if number else b"") + to_json(item) for number, item in enumerate(value))
            yield b"]"
        else:
            yield to_json(value)
    yield b"}"


def _in_chunks(pieces: Iterator[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for piece in pieces:
        if len(chunk) >= _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
        chunk += piece
    yield bytes(chunk)
