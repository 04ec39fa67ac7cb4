"""The 7 days that each game of a duel has for its next row. They stand still while a player is suspended."""

from datetime import datetime, timedelta
from math import ceil

from pegwise.server.duels.events import tell_of_duels
from pegwise.server.duels.models import PATIENCE, Duel, Seat
from pegwise.server.duels.sides import Side, sides_where
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock


def follow_suspension(*player_ids: int) -> None:
    """Stop or start the clocks of these players' duels, to match who is suspended. Safe to call at any time.

    The caller has locked these players. Nobody can move in their duels meanwhile, so no opponent is locked.
    """
    theirs = Seat.objects.filter(player__in=player_ids).values("duel")
    running = Duel.objects.filter(pk__in=theirs, seats__game__status="playing").values("pk")
    # Two opponents' suspensions may end at once, and each must see that the other's has.
    held = Duel.objects.filter(pk__in=running).order_by("pk").select_for_update(no_key=True)
    sides, now = sides_where(id__in=list(held.values_list("pk", flat=True))), clock.now()
    tell_of_duels({side.duel.pk for side in sides})
    for side in sides:
        seat, stored = side.seat, side.seat.game
        # A deadline that has already passed stands.
        if stored is None or stored.status != "playing" or stored.is_overdue(now):
            continue
        if side.is_paused and stored.deadline:
            _set(side, stored.deadline - now, now)
        elif not side.is_paused and seat.seconds_left is not None:
            _set(side, timedelta(seconds=seat.seconds_left), now)


def restart(side: Side, now: datetime) -> datetime | None:
    """After a move: 7 days again, or no clock once the game has ended. Gives the game's new deadline."""
    return _set(side, PATIENCE if side.game.status == "playing" else None, now)


def _set(side: Side, left: timedelta | None, now: datetime) -> datetime | None:
    """The seat keeps the time left while the duel is paused; otherwise it is the game's deadline."""
    seat = side.seat
    assert seat.game_id is not None
    deadline = now + left if left and not side.is_paused else None
    seconds_left = ceil(left.total_seconds()) if left and side.is_paused else None
    if seat.seconds_left != seconds_left:
        seat.seconds_left = seconds_left
        seat.save(update_fields=["seconds_left"])
    StoredGame.objects.filter(pk=seat.game_id).update(deadline=deadline)
    return deadline
