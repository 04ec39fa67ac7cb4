"""Raising and clearing alerts, in the transaction of their cause. Each change sends the `alert` event."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet

from pegwise.server.alerts.models import Alert, Kind
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.live.events import announce
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.push.services import queue_alert

# A further one takes the place of the player's oldest.
MOST = 50
LIFETIME = timedelta(days=30)


def alerts_of(player_id: int) -> QuerySet[Alert]:
    return Alert.objects.filter(player=player_id).order_by("-raised_at", "pk")


def raise_alert(player_id: int, kind: Kind, subject_id: UUID) -> None:
    """It takes the place of the player's earlier alert on this subject. The caller holds the player."""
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


def forget_old_alerts(limit: int) -> None:
    old = Alert.objects.filter(raised_at__lte=clock.now() - LIFETIME)
    if ids := list(old.values_list("pk", flat=True)[:limit]):
        Alert.objects.filter(pk__in=ids).delete()


def _clear(alerts: QuerySet[Alert], player_id: int) -> None:
    if alerts.delete()[0]:
        announce("alert", [player_id])
