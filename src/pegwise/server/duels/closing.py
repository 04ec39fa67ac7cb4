"""The way out of a paused duel, for a player who does not want to wait for a suspension to end."""

from uuid import UUID

from pegwise.server.duels.lists import own_side
from pegwise.server.duels.news import tell_of_duels
from pegwise.server.duels.sides import locked_sides
from pegwise.server.games.services import call_off
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player


@transactional
def close(player: Player, duel_id: UUID) -> None:
    """Both games end where they are, with no result. An outcome that is already fixed stands."""
    sides, now = locked_sides(duel_id, player.pk), clock.now()
    mine = own_side(player, sides)
    duel = mine.duel
    if duel.cancelled:
        return
    if not (mine.opponent and mine.opponent.is_under("suspend")) or mine.outcome:
        raise ProblemError(409, "duel_started", "this duel has started: give up its game instead")
    tell_of_duels([duel_id])
    for side in sides:
        seat, stored = side.seat, side.seat.game
        assert stored is not None
        call_off(stored, now)
        seat.finished, seat.seconds_left = True, None
        seat.save(update_fields=["finished", "seconds_left"])
    duel.cancelled, duel.ended_at = True, now
    duel.save(update_fields=["cancelled", "ended_at"])
