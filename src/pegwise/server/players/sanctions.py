"""What moderators have closed to a player. `moderation` decides; every other app only asks here."""

from typing import Literal

from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player

Area = Literal["duels", "groups", "leaderboards"]


def refuse_suspended(player: Player) -> None:
    if player.is_under("suspend"):
        raise ProblemError(403, "suspended", "a moderator has suspended you: GET /me/notices says why")


def refuse_restricted(player: Player, area: Area) -> None:
    if player.is_under(f"restrict_{area}"):
        closed = "online duels" if area == "duels" else area
        detail = f"a moderator has closed {closed} to you: GET /me/notices says why"
        raise ProblemError(403, "restricted", detail, rule=area)
