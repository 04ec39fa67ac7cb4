"""Reads on the busiest paths, in plain SQL."""

from datetime import datetime
from functools import cache
from uuid import UUID

from pegwise.rules.modes import modes_with
from pegwise.server.games.hooks import hooks_by_kind
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.players.queries import BY_DIGEST, ID_BY_DIGEST


def game(game_id: UUID) -> StoredGame | None:
    found = statements.select(StoredGame, "WHERE id = %s", statements.stored(StoredGame, "id", game_id))
    return found[0] if found else None


def locked_game(game_id: UUID) -> StoredGame | None:
    """To hold its player is not enough: most guesses are one write, which takes no such lock."""
    return StoredGame.objects.select_for_update().filter(pk=game_id).first()


def open_games(player: Player, mode: str) -> list[StoredGame]:
    clause = "WHERE player_id = %s AND finished_at IS NULL AND mode = %s"
    return statements.select(StoredGame, clause, player.pk, mode)


def player_and_game(digest: str, game_id: UUID) -> tuple[Player | None, StoredGame | None]:
    """A token's player, and a game that may be anyone's."""
    key = statements.stored(StoredGame, "id", game_id)
    return statements.select_pair(Player, StoredGame, f"ON games_game.id = %s {BY_DIGEST}", key, digest)


def player_and_overdue(digest: str, now: datetime) -> tuple[Player | None, StoredGame | None]:
    """A token's player, and one of `overdue_for` them, if there is any."""
    ids, values = _overdue_ids(ID_BY_DIGEST, digest, now)
    clause = f"ON games_game.id = ({ids} LIMIT 1) {BY_DIGEST}"
    return statements.select_pair(Player, StoredGame, clause, *values, digest)


def overdue_for(player: Player, now: datetime) -> list[StoredGame]:
    """The player's own overdue games and those that they watch, earliest deadline first."""
    ids, values = _overdue_ids("%s", player.pk, now)
    return statements.select(StoredGame, f"WHERE id IN ({ids}) ORDER BY deadline", *values)


def _overdue_ids(player: str, key: object, now: datetime) -> tuple[str, list[object]]:
    """`player` is SQL that gives the player's id from `key`."""
    selects = _overdue_selects(player)
    return " UNION ALL ".join(selects), [statements.stored(StoredGame, "deadline", now), key] * len(selects)


@cache
def _overdue_selects(player: str) -> list[str]:
    conditions = [f"player_id = {player} AND finished_at IS NULL"]
    for kind, hooks in hooks_by_kind().items():
        if hooks.watchers:
            # The index then leads to this kind's overdue games alone, and the sweep keeps those few.
            modes = ", ".join(f"'{mode}'" for mode in modes_with(referee="server", kind=kind))
            conditions.append(f"mode IN ({modes}) AND {player} IN ({hooks.watchers})")
    return [f"SELECT id FROM games_game WHERE deadline <= %s AND {condition}" for condition in conditions]
