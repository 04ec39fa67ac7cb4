"""What other players see of a player."""

from typing import Any

from pegwise.server.players.choices import Avatar
from pegwise.server.players.models import Player
from pegwise.server.web.bodies import Output


class Face(Output):
    nickname: str | None
    avatar: Avatar | None
    region: str | None


def face_of(player: Player) -> dict[str, Any]:
    return {name: getattr(player, name) or None for name in Face.model_fields}
