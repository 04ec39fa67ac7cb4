from typing import Any

from pegwise.server.players.models import Player, Token
from pegwise.server.players.schemas import face_of


def export(player: Player) -> dict[str, Any]:
    return {
        "player": {
            "id": player.pk,
            **face_of(player),
            "account": player.has_account,
            "off_boards": player.off_boards,
            "created_at": player.created_at,
        },
        "sessions": list(player.token_set.order_by("created_at").values("created_at")),
    }


def merge(guest: Player, account: Player) -> None:
    if guest.off_boards:
        account.off_boards = True
        account.save(update_fields=["off_boards"])


def forget(player: Player) -> None:
    Token.objects.filter(player=player).delete()
