"""The reads behind each result, in plain SQL."""

from collections.abc import Collection

from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.results.models import Standing, Statistics


def statistics(player: Player) -> Statistics | None:
    return next(iter(statements.select(Statistics, "WHERE player_id = %s", player.pk)), None)


def standings(player: Player, leaderboards: Collection[str]) -> list[Standing]:
    clause = f"WHERE player_id = %s AND board IN ({', '.join(['%s'] * len(leaderboards))})"
    return statements.select(Standing, clause, player.pk, *leaderboards)
