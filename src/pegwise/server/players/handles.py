"""A handle is an opaque id by which players refer to each other. It can't be guessed, and signs nobody in.

Players go by other names in a room, so each player has a different handle in each room.
"""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from struct import Struct, error
from typing import Annotated, NamedTuple

from django.conf import settings
from pydantic import Field

Handle = Annotated[
    str, Field(max_length=64, description="Names this player in GET /players, and in a challenge.")
]

NO_ROOM = 0
_IDS = Struct("!QQ")
_TAG_BYTES = 8


class Identity(NamedTuple):
    """A player as others know them: by their nickname, or by their name in one room."""

    player_id: int
    room_id: int = NO_ROOM


def handle_of(player_id: int, room_id: int = NO_ROOM) -> str:
    """Give `room_id` wherever the player is shown by their name in that room."""
    ids = _IDS.pack(player_id, room_id)
    tag = _keyed(b"tag" + ids)[:_TAG_BYTES]
    return urlsafe_b64encode(tag + _masked(ids, tag)).decode()


def read_handle(handle: str) -> Identity | None:
    with suppress(ValueError, error):
        sealed = urlsafe_b64decode(handle)
        found = Identity(*_IDS.unpack(_masked(sealed[_TAG_BYTES:], sealed[:_TAG_BYTES])))
        if hmac.compare_digest(handle_of(*found), handle):
            return found
    return None


def _masked(data: bytes, tag: bytes) -> bytes:
    return bytes(byte ^ mask for byte, mask in zip(data, _keyed(b"mask" + tag), strict=False))


def _keyed(message: bytes) -> bytes:
    return hmac.digest(settings.SECRET_KEY.encode(), b"handle " + message, "sha256")
