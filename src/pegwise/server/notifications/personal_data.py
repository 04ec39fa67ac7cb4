from typing import Any

from pegwise.server.infra.live.events import announce
from pegwise.server.notifications.models import Alert
from pegwise.server.notifications.services import MOST, alerts_of, keep_newest
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    return {"alerts": list(alerts_of(player.pk).values("kind", "subject", "raised_at"))}


def merge(guest: Player, account: Player) -> None:
    """A duel between the two does not outlast the merge, so the guest's alert on it is left behind."""
    known = Alert.objects.filter(player=account).values("subject")
    if Alert.objects.filter(player=guest).exclude(subject__in=known).update(player=account):
        keep_newest(account.pk, MOST)
        announce("alert", [account.pk])
