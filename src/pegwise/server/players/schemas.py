"""What other players see of a player."""

from typing import Any

from pegwise.server.infra.http.bodies import Output
from pegwise.server.players.choices import Avatar
from pegwise.server.players.models import Player


class Face(Output):
    nickname: str | None
    avatar: Avatar | None
    region: str | None


def face_of(player: Player) -> dict[str, Any]:
    hidden = {"nickname": None} if player.is_under("hide_nickname") else {}
    return own_face_of(player) | hidden


def own_face_of(player: object) -> dict[str, Any]:
    """With nothing hidden: for the player alone, or for a leaderboard, which lists no hidden nickname."""
    return {name: getattr(player, name) or None for name in ("nickname", "avatar", "region")}
