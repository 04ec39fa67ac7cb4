"""What other players see of a player."""

from typing import Any

from pegwise.server.players.choices import Avatar
from pegwise.server.web.bodies import Output


class Face(Output):
    nickname: str | None
    avatar: Avatar | None
    region: str | None


def face_of(player: object) -> dict[str, Any]:
    """For a player, or a row that has the same three attributes."""
    return {name: getattr(player, name) or None for name in ("nickname", "avatar", "region")}
