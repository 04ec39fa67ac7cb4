from datetime import timedelta

from django.conf import settings

from pegwise.rules import MODES
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.models import Pass, Voucher
from pegwise.server.players.codes import new_code, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player


def pass_of(player: Player) -> Pass | None:
    """The player's own Pass, unless it has run out."""
    held = Pass.objects.filter(player=player).first()
    return held if held and held.holds_at(clock.now()) else None


def has_pass(player: Player) -> bool:
    return not settings.CONFIG.pass_required or player.is_pupil or pass_of(player) is not None


def may_play(player: Player, mode: str) -> bool:
    return not MODES[mode].needs_pass or has_pass(player)


def require_pass(player: Player) -> None:
    if not has_pass(player):
        raise ProblemError(403, "pass_required", "leaderboards need the Pass")


def require_mode(player: Player, mode: str) -> None:
    if not may_play(player, mode):
        raise ProblemError(403, "pass_required", f"the mode {mode} needs the Pass")


def extend(player: Player, span: timedelta | None) -> None:
    """Add time to a locked player's Pass; None makes it last for good."""
    held = pass_of(player)
    start = held.until if held else clock.now()
    until = None if start is None or span is None else start + span
    Pass.objects.update_or_create(player=player, defaults={"until": until})


@transactional
def issue_voucher(voucher: Voucher) -> Voucher:
    voucher.code = new_code(12)
    voucher.save()
    return voucher


@transactional
def redeem(player: Player, typed: str) -> None:
    player = lock_player(player)
    voucher = Voucher.objects.select_for_update().filter(code=read_code(typed)).first()
    if voucher is None:
        raise ProblemError(404, "unknown_voucher", "no voucher has this code", field="code")
    if voucher.used_at:
        raise ProblemError(409, "voucher_used", "this voucher has been used", field="code")
    if (held := pass_of(player)) and held.until is None:
        raise ProblemError(409, "pass_for_good", "you have the Pass for good, so the voucher stays unused")
    voucher.used_at, voucher.used_by = clock.now(), player
    voucher.save()
    extend(player, None if voucher.days is None else timedelta(days=voucher.days))
