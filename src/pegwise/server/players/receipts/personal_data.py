from typing import Any

from pegwise.server.players.models import Player
from pegwise.server.players.receipts.models import Receipt


def export(player: Player) -> dict[str, Any]:
    receipts = Receipt.objects.filter(player=player).order_by("created_at")
    return {"receipts": list(receipts.values("created_at", "answer"))}
