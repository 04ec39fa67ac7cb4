"""Everything held about a player, as one JSON object that is written while it is read."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any, Literal

from pydantic import ConfigDict
from pydantic_core import to_json

from pegwise.server.accounts.personal_data import PERSONAL_DATA
from pegwise.server.infra import clock
from pegwise.server.infra.http.bodies import Output
from pegwise.server.players.models import Player

_CHUNK_BYTES = 64 * 1024


class Export(Output):
    """Everything held about a player, one key for each kind of thing."""

    model_config = ConfigDict(extra="allow")

    format: Literal["pegwise-export"] = "pegwise-export"
    # Raised when a key goes, or changes its meaning. A new key does not raise it.
    version: int = 1
    exported_at: datetime


def export(player: Player) -> Iterator[bytes]:
    """Play goes on meanwhile. The lower layers are read first, so that each result's game is there, ended."""
    parts = Export(exported_at=clock.now()).model_dump()
    for data in reversed(PERSONAL_DATA):
        parts |= data.export(player)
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
