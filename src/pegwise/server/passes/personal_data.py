from typing import Any

from pegwise.server.infra import clock
from pegwise.server.passes.models import Pass, Voucher
from pegwise.server.passes.services import extend, pass_of
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    vouchers = Voucher.objects.filter(used_by=player).order_by("used_at")
    return {
        "pass": Pass.objects.filter(player=player).values("until").first(),
        "vouchers": list(vouchers.values("code", "days", "used_at")),
    }


def merge(guest: Player, account: Player) -> None:
    if held := pass_of(guest):
        extend(account, None if held.until is None else held.until - clock.now())
        held.delete()
    Voucher.objects.filter(used_by=guest).update(used_by=account)
