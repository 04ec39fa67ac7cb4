"""Racing a friend. Both wait in the queue under their invite's code, where nobody else will do."""

from datetime import timedelta

from django.db.models import Q, QuerySet

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches, statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.codes import free_code, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.races import queries, services
from pegwise.server.races.models import Invite, Waiter
from pegwise.server.rate_limits import GAMES
from pegwise.server.rounds.models import Round

LIFETIME = timedelta(minutes=15)


@transactional
def create(sender: Player) -> Invite:
    """The sender's open invite, or else a new one."""
    sender = lock_player(sender)
    services.require_racing(sender)
    if invite := _open().filter(sender=sender).first():
        return invite
    spend(GAMES, sender.pk)
    Invite.objects.filter(sender=sender).delete()
    return Invite.objects.create(
        code=free_code(Invite.objects.all(), 6), sender=sender, expires_at=clock.now() + LIFETIME
    )


def find(viewer: Player | None, code: str) -> Invite:
    """To someone whom its sender has blocked, it does not exist."""
    invite = _open().filter(code=read_code(code)).first()
    if invite is None or (viewer and queries.either_blocks(viewer.pk, invite.sender_id)):
        raise ProblemError(404, "unknown_invite", "no race has this link: one works once, and for 15 minutes")
    if invite.taker and viewer not in (invite.sender, invite.taker):
        raise ProblemError(409, "invite_taken", "someone else has taken this link")
    return invite


def wait(player: Player, code: str) -> Round | Waiter:
    """Take the invite if it is free, and wait for the other player."""
    if round := services.current_race(player):
        return round
    services.require_racing(player)
    try:
        invite = find(player, code)
    except ProblemError:
        # The friend's request may just have started the race, and so deleted the invite.
        if round := services.current_race(player):
            return round
        raise
    if invite.taker is None and player != invite.sender:
        invite = _take(player, invite)
    return services.wait_in_queue(player, invite)


def cancel(player: Player, code: str) -> None:
    of(player).filter(code=read_code(code)).delete()


def of(player: Player) -> QuerySet[Invite]:
    return _open().filter(Q(sender=player) | Q(taker=player))


def awaited_by_friends(player: Player) -> list[Invite]:
    """Those of the player's whose other player has the page in view."""
    # Today asks this for everyone, and almost nobody has an invite.
    if not statements.select_one(Invite, "WHERE sender_id = %s OR taker_id = %s", player.pk, player.pk):
        return []
    return [invite for invite in of(player) if is_awaited(invite, player)]


def is_awaited(invite: Invite, player: Player) -> bool:
    """Whether the other player has the invite's page in view."""
    friend = invite.friend_of(player)
    place = queries.allowed_waiter(player.pk, friend.pk, clock.now()) if friend else None
    return place is not None and place.after == invite.code


def delete_expired_race_invites() -> bool:
    return batches.delete_some(Invite.objects.filter(expires_at__lte=clock.now()))


def _open() -> QuerySet[Invite]:
    return Invite.objects.filter(expires_at__gt=clock.now()).select_related("sender", "taker")


@transactional
def _take(player: Player, invite: Invite) -> Invite:
    Invite.objects.filter(pk=invite.pk, taker=None).update(taker=lock_player(player))
    return find(player, invite.code)
