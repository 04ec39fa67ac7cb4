"""The reads behind each request of a waiter, in plain SQL."""

from datetime import datetime, timedelta

from pegwise.server.infra.database import statements
from pegwise.server.players.services import sql_not_under
from pegwise.server.races.models import MODE, Waiter
from pegwise.server.rounds.models import Round

# After this long with no request, a waiter's page is taken to be closed.
SILENCE = timedelta(seconds=20)
_NEAREST = 20

_MAY_RACE = (
    "SELECT 1 FROM players_player WHERE id = races_waiter.player_id AND left_at IS NULL "
    f"AND {sql_not_under('suspend', 'restrict_duels')}"
)
_BLOCK = (
    "SELECT 1 FROM duels_block "
    "WHERE (player_id = %s AND blocked_id = {0}) OR (player_id = {0} AND blocked_id = %s)"
)
_BLOCKED_WAITER = _BLOCK.format("races_waiter.player_id")


def open_race(player_id: int) -> Round | None:
    """The race in which this player's game is still open."""
    clause = (
        "WHERE id = (SELECT round_id FROM games_game JOIN rounds_entry ON game_id = games_game.id "
        "WHERE games_game.player_id = %s AND finished_at IS NULL AND games_game.mode = %s)"
    )
    return statements.select_one(Round, clause, player_id, MODE)


def any_clock_runs() -> bool:
    """In a race, or in a room's round."""
    running = "mode IN (%s, 'room') AND ended_at IS NULL AND ends_at IS NOT NULL"
    statement = f"SELECT 1 FROM rounds_round WHERE {running} LIMIT 1"
    return bool(statements.read(statement, [MODE]))


def waiter(player_id: int, now: datetime) -> Waiter | None:
    found = statements.select(Waiter, "WHERE player_id = %s AND asked_at > %s", player_id, _heard_since(now))
    return next(iter(found), None)


def nearest(seeker: Waiter, now: datetime) -> list[Waiter]:
    """Those whom the seeker is allowed to meet: their last rival if both ask again, and then by rating."""
    return _allowed(
        seeker.player_id,
        now,
        '(rival_until IS NULL OR rival_until <= %s OR "after" = %s) '
        f'ORDER BY ("after" <> \'\' AND "after" = %s) DESC, ABS(rating - %s), since LIMIT {_NEAREST}',
        statements.stored(Waiter, "rival_until", now),
        seeker.after,
        seeker.after,
        seeker.rating,
    )


def allowed_waiter(player_id: int, other_id: int, now: datetime) -> Waiter | None:
    """The other's place in the queue, if the player is allowed to meet them."""
    return next(iter(_allowed(player_id, now, "player_id = %s", other_id)), None)


def anyone_waits_for(player_id: int, now: datetime) -> bool:
    """Whether someone in the queue would race this player."""
    until = statements.stored(Waiter, "rival_until", now)
    return bool(_allowed(player_id, now, "(rival_until IS NULL OR rival_until <= %s) LIMIT 1", until))


def either_blocks(one_id: int, other_id: int) -> bool:
    return bool(statements.read(_BLOCK.format("%s"), [one_id, other_id, other_id, one_id]))


def _allowed(player_id: int, now: datetime, clause: str, *parameters: object) -> list[Waiter]:
    return statements.select(
        Waiter,
        f"WHERE player_id <> %s AND asked_at > %s AND EXISTS ({_MAY_RACE}) "
        f"AND NOT EXISTS ({_BLOCKED_WAITER}) AND {clause}",
        *(player_id, _heard_since(now), player_id, player_id),
        *parameters,
    )


def _heard_since(now: datetime) -> object:
    return statements.stored(Waiter, "asked_at", now - SILENCE)
