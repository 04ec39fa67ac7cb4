"""Merges a guest into an account, or deletes a player. It is decided at once, and done in short steps.

Each step is a transaction that handles whatever is still there, so no progress is recorded: after a crash,
the sweep simply goes on. A short history takes one step.
"""

import logging

from django.db import OperationalError

from pegwise.server.accounts.personal_data import functions
from pegwise.server.accounts.profiles import has_progress
from pegwise.server.games.deadlines import settle_player
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import limit_lock_wait, transactional
from pegwise.server.infra.http.logs import first_line
from pegwise.server.infra.http.long_work import Steps, before_answering
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player, Token
from pegwise.server.players.services import lock_players

logger = logging.getLogger(__name__)

_AT_ONCE = 5


def begin_merge(guest: Player, account: Player) -> bool:
    """Both are locked. False, with the guest left as it is, if it has nothing to bring."""
    if guest.left_at or account.left_at or not has_progress(guest):
        return False
    _leave(guest, account)
    return True


def begin_deletion(player: Player) -> None:
    """The player is locked."""
    _leave(player, None)


def finish(player: Player) -> None:
    """Carry out the player's merge or deletion, if one has begun. Call it outside any transaction."""
    before_answering(_steps(player.pk))


def finish_merges_and_deletions() -> bool:
    """Take one step of each that is under way. True if more steps are needed."""
    leaving = Player.objects.filter(left_at__isnull=False).values_list("pk", flat=True)
    for player_id in leaving[:_AT_ONCE]:
        if concerned := _settled(player_id):
            _step(*concerned)
    return leaving.exists()


def _leave(player: Player, heir: Player | None) -> None:
    """Ends the player's tokens and password, so that nobody can sign in as them."""
    Token.objects.filter(player=player).delete()
    Player.objects.filter(pk=player.pk).update(
        left_at=clock.now(), heir=heir, password_hash="", recovery_digest=""
    )


def _steps(player_id: int) -> Steps:
    # The request may just have hashed a password, so other requests get a turn first.
    yield
    try:
        concerned = _settled(player_id)
        while concerned and _step(*concerned):
            yield
    except (OperationalError, ProblemError) as error:
        # The sweep will finish it, so the request has still succeeded.
        logger.error("A merge or a deletion is left for the sweep: %s", first_line(error))


def _settled(player_id: int) -> list[int]:
    """End the overdue games of a leaving player, and of the account that they join. Gives their ids."""
    player = Player.objects.filter(pk=player_id, left_at__isnull=False).select_related("heir").first()
    concerned = [*filter(None, (player, player.heir))] if player else []
    for each in concerned:
        settle_player(each)
    return [each.pk for each in concerned]


@transactional
def _step(player_id: int, *heir_id: int) -> bool:
    """True if another step is needed. A guest whose account was deleted meanwhile is deleted too."""
    limit_lock_wait()
    players = lock_players(player_id, *heir_id)
    player = players.pop(player_id, None)
    if player is None:
        return False
    if any(merge(player, heir) for heir in players.values() for merge in functions("merge")):
        return True
    if any(forget(player) for forget in functions("forget")):
        return True
    player.delete()
    return False
