from typing import Any
from urllib.parse import urlsplit

from pegwise.server.players.models import Player
from pegwise.server.push.models import Subscription
from pegwise.server.push.services import subscriptions_of


def export(player: Player) -> dict[str, Any]:
    return {"push": list(map(_exported, subscriptions_of(player.pk)))}


def merge(guest: Player, account: Player) -> None:
    """The guest's session has ended, and its subscription with it."""


def forget(player: Player) -> None:
    subscriptions_of(player.pk).delete()


def _exported(device: Subscription) -> dict[str, Any]:
    """Like a token, its address and keys stay out of a file that may be passed round."""
    wishes = {name: getattr(device, name) for name in ("language", "duels", "reminder_hour", "time_zone")}
    return {"service": urlsplit(device.endpoint).hostname, **wishes}
