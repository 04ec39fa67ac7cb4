from typing import Any

from pegwise.server.players.models import Player
from pegwise.server.receipts.models import Receipt


def export(player: Player) -> dict[str, Any]:
    receipts = Receipt.objects.filter(player=player).order_by("created_at")
    return {"receipts": list(receipts.values("created_at", "answer"))}


def merge(guest: Player, account: Player) -> None:
    """A receipt serves the token that it was sent with, and the guest's tokens end."""


def forget(player: Player) -> None:
    Receipt.objects.filter(player=player).delete()
