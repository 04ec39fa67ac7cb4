"""The reads behind each move in a duel and each request, in plain SQL."""

from pegwise.server.games.models import StoredGame
from pegwise.server.infra.database import statements

SEATED_PLAYERS = "SELECT player_id FROM duels_seat WHERE duel_id = games_game.duel"


def other_games(stored: StoredGame) -> list[StoredGame]:
    """The opponent's game, unless that is the computer or a deleted player."""
    clause = "WHERE id IN (SELECT game_id FROM duels_seat WHERE duel_id = %s) AND id <> %s"
    ids = [statements.stored(StoredGame, "id", each) for each in (stored.duel, stored.pk)]
    return statements.select(StoredGame, clause, *ids)
