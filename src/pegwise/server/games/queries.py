"""Reads on the busiest paths, in plain SQL."""

from datetime import datetime
from uuid import UUID

from pegwise.server.games.models import MODES_BETWEEN_TWO, StoredGame
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.players.services import BY_DIGEST, ID_BY_DIGEST

_DUEL_MODES = ", ".join(f"'{mode}'" for mode in MODES_BETWEEN_TWO)
# Naming the modes leads the index to the overdue duels alone, and the sweep keeps those few.
_OVERDUE = (
    "SELECT id FROM games_game WHERE deadline <= %s AND player_id = {player} AND finished_at IS NULL "
    f"UNION ALL SELECT id FROM games_game AS late WHERE deadline <= %s AND mode IN ({_DUEL_MODES}) "
    "AND {player} IN (SELECT player_id FROM games_game AS own WHERE own.duel = late.duel)"
)
_OVERDUE_BY_ID = f"WHERE id IN ({_OVERDUE.format(player='%s')}) ORDER BY deadline"
_OVERDUE_BY_DIGEST = f"ON games_game.id = ({_OVERDUE.format(player=ID_BY_DIGEST)} LIMIT 1) {BY_DIGEST}"


def game(game_id: UUID) -> StoredGame | None:
    return statements.select_one(StoredGame, "WHERE id = %s", key(game_id))


def key(game_id: UUID | None) -> object:
    """A game's id, as the database holds it."""
    return statements.stored(StoredGame, "id", game_id)


def rivals(stored: StoredGame) -> list[StoredGame]:
    """The other game of its duel, unless the opponent is the computer or has been deleted."""
    if stored.duel is None:
        return []
    return statements.select(StoredGame, "WHERE duel = %s AND id <> %s", key(stored.duel), key(stored.pk))


def locked_game(game_id: UUID) -> StoredGame | None:
    """To hold its player is not enough: most guesses are one write, which takes no such lock."""
    return StoredGame.objects.select_for_update().filter(pk=game_id).first()


def open_games(player: Player, mode: str) -> list[StoredGame]:
    clause = "WHERE player_id = %s AND finished_at IS NULL AND mode = %s"
    return statements.select(StoredGame, clause, player.pk, mode)


def player_and_game(digest: str, game_id: UUID) -> tuple[Player | None, StoredGame | None]:
    """A token's player, and a game that may be anyone's."""
    return statements.select_pair(
        Player, StoredGame, f"ON games_game.id = %s {BY_DIGEST}", key(game_id), digest
    )


def player_and_overdue(digest: str, now: datetime) -> tuple[Player | None, StoredGame | None]:
    """A token's player, and one of the games that `overdue_for` would give."""
    values = [statements.stored(StoredGame, "deadline", now), digest]
    return statements.select_pair(Player, StoredGame, _OVERDUE_BY_DIGEST, *values, *values, digest)


def overdue_for(player: Player, now: datetime) -> list[StoredGame]:
    """The player's overdue games and those of their opponents in duels, earliest deadline first."""
    values = [statements.stored(StoredGame, "deadline", now), player.pk]
    return statements.select(StoredGame, _OVERDUE_BY_ID, *values, *values)
