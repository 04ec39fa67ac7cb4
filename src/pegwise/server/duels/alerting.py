"""What each turn of an online duel brings to its players' notice. The caller holds both."""

from collections.abc import Collection
from uuid import UUID

from pegwise.server.alerts.services import clear_alerts, raise_alert
from pegwise.server.duels.lists import held_up, is_barred, seats_of
from pegwise.server.duels.models import ONLINE, Seat
from pegwise.server.duels.sides import Side


def offered(receiver: Side) -> None:
    """An offer that its receiver can't see or take is no news."""
    seat, duel = receiver.seat, receiver.duel
    assert seat.player is not None
    if (
        not (is_barred(seat.player) or held_up([duel.pk]))
        and seats_of(seat.player).filter(pk=seat.pk).exists()
    ):
        raise_alert(seat.player.pk, "challenge" if duel.is_challenge else "rematch", duel.pk)


def called_off(duel_ids: Collection[UUID]) -> None:
    receivers = Seat.objects.filter(duel__in=duel_ids, is_creator=False, player__isnull=False)
    for player_id, duel_id in receivers.values_list("player", "duel"):
        clear_alerts(player_id, [duel_id])


def started(taker: Side) -> None:
    assert taker.seat.player_id is not None
    assert taker.opponent is not None
    clear_alerts(taker.seat.player_id, [taker.duel.pk])
    raise_alert(taker.opponent.pk, "turn", taker.duel.pk)


def decided(mover: Side, game_ids: Collection[UUID]) -> None:
    """These games' outcomes are newly fixed. A player whose own move did it is looking at the result."""
    if mover.duel.opponent != ONLINE:
        return
    for side in (mover, mover.rival):
        if (stored := side.seat.game) and stored.pk in game_ids:
            if side is mover and stored.end_reason != "out_of_time":
                clear_alerts(stored.player_id, [side.duel.pk])
            else:
                raise_alert(stored.player_id, "result", side.duel.pk)
