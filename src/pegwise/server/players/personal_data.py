from typing import Any

from pegwise.server.players.models import DeviceLink, Player, RetiredNickname
from pegwise.server.players.profiles import full_profile_of


def export(player: Player) -> dict[str, Any]:
    return {
        "player": {
            "id": player.pk,
            **full_profile_of(player),
            "account": player.has_account,
            "pupil_name": player.pupil_name or None,
            "time_zone": player.time_zone or None,
            "earliest_date": player.earliest_date,
            "off_boards": player.off_boards,
            "created_at": player.created_at,
        },
        "retired_nicknames": list(player.retirednickname_set.values_list("key", flat=True)),
        "sessions": list(player.token_set.order_by("created_at").values("created_at")),
        "device_links": list(DeviceLink.objects.filter(token__player=player).values("storage", "expires_at")),
    }


def merge(guest: Player, account: Player) -> None:
    RetiredNickname.objects.filter(player=guest).update(player=account)
