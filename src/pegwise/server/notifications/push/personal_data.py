from typing import Any
from urllib.parse import urlsplit

from pegwise.server.notifications.push.models import Subscription
from pegwise.server.notifications.push.services import subscriptions_of
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    return {"push": list(map(_exported, subscriptions_of(player.pk)))}


def _exported(device: Subscription) -> dict[str, Any]:
    """Like a token, its address and keys stay out of a file that may be passed round."""
    wishes = {name: getattr(device, name) for name in ("language", "duels", "reminder_hour", "time_zone")}
    return {"service": urlsplit(device.endpoint).hostname, **wishes}
