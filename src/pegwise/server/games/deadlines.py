"""The one place where deadlines are settled: as a request finds its sender, and by the sweep.

So a route sees as ended every overdue game that its sender plays or watches. The guess's route alone finds
its sender in another way, and settles only the game that it plays.
"""

from pegwise.server.games import modes, moves, queries
from pegwise.server.games.hooks import hooks_of
from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import optional_write, transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import digest

_BATCH = 20


def settled_player_of(token: str) -> Player | None:
    """One statement, unless something is overdue."""
    player, overdue = queries.player_and_overdue(digest(token), clock.now())
    if player and overdue:
        # No move lands after a deadline, so a request is safe even if this can't be saved yet.
        with optional_write():
            settle_player(player)
    return player


def settle_player(player: Player) -> None:
    for stored in queries.overdue_for(player, clock.now()):
        settle_game(stored)


def settle_all() -> bool:
    """Settle a few overdue games. True if more may be left."""
    # Naming every mode lets the index reach the deadline.
    overdue = StoredGame.objects.filter(mode__in=modes.STORED, deadline__lte=clock.now())
    batch = list(overdue.order_by("deadline")[:_BATCH])
    for stored in batch:
        settle_game(stored)
    return len(batch) == _BATCH


@transactional
def settle_game(seen: StoredGame) -> None:
    moves.hold_players(seen)
    stored = queries.locked_game(seen.pk)
    if stored is None or not stored.is_overdue(clock.now()):
        return
    hooks = hooks_of(stored.mode)
    stored.deadline = hooks.true_deadline(stored)
    if not stored.is_overdue(clock.now()):
        moves.set_deadlines({stored.pk: stored.deadline})
    elif hooks.forgets(stored):
        discard(stored.player, [stored])
    else:
        moves.save(stored, stored.game.time_out())
