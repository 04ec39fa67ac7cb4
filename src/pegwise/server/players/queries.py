"""The read that starts every request, in plain SQL."""

from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player

ID_BY_DIGEST = "(SELECT player_id FROM players_token WHERE digest = %s)"
BY_DIGEST = f"WHERE players_player.id = {ID_BY_DIGEST}"


def player(digest: str) -> Player | None:
    return next(iter(statements.select(Player, BY_DIGEST, digest)), None)
