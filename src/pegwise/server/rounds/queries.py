"""The statements behind each guess in a round, in plain SQL."""

from collections.abc import Mapping
from uuid import UUID

from django.db import connection

from pegwise.server.games.models import StoredGame
from pegwise.server.games.queries import key
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.players.services import sql_not_under
from pegwise.server.rounds.models import Entry, Round


def round_of(stored: StoredGame, *, lock: bool = False) -> tuple[Round | None, Entry | None]:
    # On SQLite, a transaction already holds the whole database.
    locking = "FOR NO KEY UPDATE" if lock and connection.vendor == "postgresql" else ""
    clause = f"ON round_id = rounds_round.id WHERE game_id = %s {locking}"
    return statements.select_pair(Round, Entry, clause, key(stored.pk))


def players_in_round_of(stored: StoredGame) -> list[int]:
    statement = (
        "SELECT player_id FROM rounds_entry "
        "WHERE round_id = (SELECT round_id FROM rounds_entry WHERE game_id = %s)"
    )
    return [player_id for (player_id,) in statements.read(statement, [key(stored.pk)])]


def finished_early(player: Player, mode: str) -> list[StoredGame]:
    """The player's games that have ended while their round goes on."""
    clause = (
        "WHERE id IN (SELECT game_id FROM rounds_entry WHERE player_id = %s AND round_id IN "
        "(SELECT id FROM rounds_round WHERE deadline IS NOT NULL)) AND mode = %s AND status <> 'playing'"
    )
    return statements.select(StoredGame, clause, player.pk, mode)


def is_waiting_for_someone(round: Round) -> bool:
    """Whether a player who is present, and not suspended, still has their game open."""
    statement = (
        "SELECT 1 FROM rounds_entry JOIN games_game ON games_game.id = game_id "
        "JOIN players_player ON players_player.id = rounds_entry.player_id "
        f"WHERE round_id = %s AND present AND status = 'playing' AND {sql_not_under('suspend')} LIMIT 1"
    )
    return bool(statements.read(statement, [round.pk]))


def end_games(round: Round, reason: str, outcomes: Mapping[UUID, str]) -> None:
    """`StoredGame.interrupt` for the round's open games, and these outcomes, all in one statement."""
    cases = " ".join(["WHEN %s THEN %s"] * len(outcomes))
    statements.write(
        "UPDATE games_game SET status = CASE status WHEN 'playing' THEN 'lost' ELSE status END, "
        "end_reason = CASE status WHEN 'playing' THEN %s ELSE end_reason END, points = COALESCE(points, 0), "
        "finished_at = COALESCE(finished_at, %s), deadline = NULL "
        + (f", outcome = CASE id {cases} END " if outcomes else "")
        + "WHERE id IN (SELECT game_id FROM rounds_entry WHERE round_id = %s) "
        + ("" if outcomes else "AND points IS NULL"),
        [
            reason,
            statements.stored(Round, "ended_at", round.ended_at),
            *(value for game_id, outcome in outcomes.items() for value in (key(game_id), outcome)),
            round.pk,
        ],
    )
