from typing import Any
from urllib.parse import urlsplit

from pegwise.server.players.models import Player
from pegwise.server.push.services import subscriptions_of


def export(player: Player) -> dict[str, Any]:
    """Like a token, a device's address and keys stay out of a file that may be passed round."""
    devices = subscriptions_of(player.pk).values(
        "endpoint", "language", "duels", "reminder_hour", "time_zone"
    )
    return {
        "push": [{"service": urlsplit(each.pop("endpoint")).hostname, **each} for each in map(dict, devices)]
    }


def merge(guest: Player, account: Player) -> None:
    """The guest's session has ended, and its subscription with it."""


def forget(player: Player) -> None:
    subscriptions_of(player.pk).delete()
