"""Raises and clears alerts as an online duel or a set goes on, in the transaction of their cause."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.dispatch import receiver

from pegwise.server.duels import signals
from pegwise.server.duels.lists import is_barred, seats_of, unavailable
from pegwise.server.duels.models import ONLINE, Seat
from pegwise.server.duels.sides import Side
from pegwise.server.infra import clock
from pegwise.server.infra.database import batches
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.live.events import announce
from pegwise.server.notifications.models import Alert, Kind, SetKind
from pegwise.server.notifications.push.services import queue_alert
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.sets import signals as set_signals

# A further one takes the place of the player's oldest.
MOST = 50
LIFETIME = timedelta(days=30)


def alerts_of(player_id: int) -> QuerySet[Alert]:
    return Alert.objects.filter(player=player_id).order_by("-raised_at", "pk")


def raise_alert(player_id: int, kind: Kind | SetKind, subject_id: UUID) -> None:
    """It takes the place of the player's earlier alert on this subject. The caller has locked the player."""
    Alert.objects.filter(player=player_id, subject=subject_id).delete()
    keep_newest(player_id, MOST - 1)
    alert = Alert.objects.create(player_id=player_id, kind=kind, subject=subject_id, raised_at=clock.now())
    queue_alert(player_id, alert.pk)
    announce("alert", [player_id])


def clear_alerts(player_id: int, subject_ids: Collection[UUID]) -> None:
    """For a cause that has gone, or that the player has acted on."""
    _clear(Alert.objects.filter(player=player_id, subject__in=subject_ids), player_id)


@transactional
def mark_seen(player: Player, alert_ids: Collection[UUID]) -> None:
    _clear(Alert.objects.filter(player=lock_player(player), pk__in=alert_ids), player.pk)


def keep_newest(player_id: int, count: int) -> None:
    if surplus := list(alerts_of(player_id).values_list("pk", flat=True)[count:]):
        Alert.objects.filter(pk__in=surplus).delete()


def delete_old_alerts() -> bool:
    return batches.delete_some(Alert.objects.filter(raised_at__lte=clock.now() - LIFETIME))


def _clear(alerts: QuerySet[Alert], player_id: int) -> None:
    if alerts.delete()[0]:
        announce("alert", [player_id])


@receiver(signals.offer_made)
def offer_made(side: Side, **_: object) -> None:
    """An offer that its receiver can't see or take is no news."""
    seat, duel = side.seat, side.duel
    assert seat.player is not None
    if (
        not (is_barred(seat.player) or unavailable([duel.pk]))
        and seats_of(seat.player).filter(pk=seat.pk).exists()
    ):
        raise_alert(seat.player.pk, "challenge" if duel.is_challenge else "rematch", duel.pk)


@receiver(signals.invites_called_off)
def invites_called_off(duel_ids: Collection[UUID], **_: object) -> None:
    receivers = Seat.objects.filter(duel__in=duel_ids, is_creator=False, player__isnull=False)
    for player_id, duel_id in receivers.values_list("player", "duel"):
        clear_alerts(player_id, [duel_id])


@receiver(signals.duel_started)
def duel_started(side: Side, **_: object) -> None:
    assert side.seat.player_id is not None
    assert side.opponent is not None
    clear_alerts(side.seat.player_id, [side.duel.pk])
    raise_alert(side.opponent.pk, "turn", side.duel.pk)


@receiver(signals.outcomes_fixed)
def outcomes_fixed(side: Side, game_ids: Collection[UUID], **_: object) -> None:
    """A player whose own move did it is looking at the result, and needs no alert."""
    if side.duel.opponent != ONLINE:
        return
    for each in (side, side.rival):
        if (stored := each.seat.game) and stored.pk in game_ids:
            if each is side and stored.end_reason != "out_of_time":
                clear_alerts(stored.player_id, [side.duel.pk])
            else:
                raise_alert(stored.player_id, "result", side.duel.pk)


@receiver(set_signals.homework_set)
def homework_set(set_id: UUID, players: Collection[int], **_: object) -> None:
    for player_id in players:
        raise_alert(player_id, "homework", set_id)


@receiver(set_signals.cup_closed)
def cup_closed(set_id: UUID, players: Collection[int], **_: object) -> None:
    for player_id in players:
        raise_alert(player_id, "cup", set_id)
