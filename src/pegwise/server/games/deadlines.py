"""Ends the games whose deadline has passed: as a request finds its sender, and in the sweep.

So a route never sees an overdue game of its sender's, or of their opponent's. To save a statement, the route
of a guess settles only the game that it plays.
"""

from pegwise.server.games import models, moves, queries
from pegwise.server.games.hooks import hooks_of
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import optional_write, transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import digest

_BATCH = 20


def settled_sender(token: str) -> Player | None:
    player, overdue = queries.player_and_overdue(digest(token), clock.now())
    if player and overdue:
        # No move is accepted after a deadline, so a request is safe even if this can't be saved yet.
        with optional_write():
            settle_player(player)
    return player


def settle_player(player: Player) -> None:
    for stored in queries.overdue_for(player, clock.now()):
        settle_game(stored)


def settle_games() -> bool:
    """Settle a few overdue games. True if more may be left."""
    # The index has the mode before the deadline, so the query must name every mode.
    overdue = StoredGame.objects.filter(mode__in=models.SERVER_MODES, deadline__lte=clock.now())
    batch = list(overdue.order_by("deadline")[:_BATCH])
    for stored in batch:
        settle_game(stored)
    return len(batch) == _BATCH


@transactional
def settle_game(seen: StoredGame) -> None:
    hooks = hooks_of(seen.mode)
    hooks.lock(seen)
    stored = queries.locked_game(seen.pk)
    if stored and stored.is_overdue(clock.now()) and not hooks.handle_overdue(stored):
        moves.save(stored, stored.game.time_out())
