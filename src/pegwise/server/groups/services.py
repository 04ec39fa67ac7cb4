"""Every change locks its player and then its group, which keeps the limits and the owner right."""

from pegwise.server import clock
from pegwise.server.database.transactions import transactional
from pegwise.server.groups.models import Group, Membership
from pegwise.server.players.codes import new_code, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.names import check_name
from pegwise.server.players.sanctions import refuse_restricted
from pegwise.server.players.services import lock_player
from pegwise.server.web.problems import ProblemError

MAX_MEMBERS = 500
MAX_GROUPS = 50


def find(code: str) -> Group:
    if group := Group.objects.filter(code=read_code(code), hidden=False).first():
        return group
    raise _unknown()


def joined(player: Player, code: str) -> Group:
    return _as_member(player, find(code))


def owned(player: Player, code: str) -> Group:
    return _as_owner(player, find(code))


@transactional
def create(player: Player, name: str) -> Group:
    player = lock_player(player)
    refuse_restricted(player, "groups")
    group = Group(code=_free_code(), name=check_name(name, "name").text, owner=player, created_at=clock.now())
    group.save()
    _admit(player, group)
    return group


@transactional
def join(player: Player, code: str) -> Group:
    refuse_restricted(player, "groups")
    group = _lock(player, code)
    if not group.memberships.filter(player=player).exists():
        _admit(player, group)
    return group


@transactional
def leave(player: Player, code: str) -> None:
    release(player, _as_member(player, _lock(player, code)))


@transactional
def remove_member(owner: Player, code: str, member_id: int) -> None:
    refuse_restricted(owner, "groups")
    group = _as_owner(owner, _lock(owner, code))
    membership = group.memberships.filter(pk=member_id).first()
    if membership is None:
        raise ProblemError(404, "not_found", "the group has no such member")
    release(membership.player, group)


@transactional
def rename(owner: Player, code: str, name: str) -> Group:
    refuse_restricted(owner, "groups")
    group = _as_owner(owner, _lock(owner, code))
    group.name = check_name(name, "name").text
    group.save()
    return group


@transactional
def change_code(owner: Player, code: str) -> Group:
    refuse_restricted(owner, "groups")
    group = _as_owner(owner, _lock(owner, code))
    group.code = _free_code()
    group.save()
    return group


def release(player: Player, group: Group) -> None:
    """Take a member out of a locked group. The oldest member succeeds an owner; an empty group goes."""
    group.memberships.filter(player=player).delete()
    if group.owner_id != player.pk:
        return
    if heir := group.memberships.order_by("joined_at", "pk").first():
        group.owner_id = heir.player_id
        group.save()
    else:
        group.delete()


def _admit(player: Player, group: Group) -> None:
    if Membership.objects.filter(player=player).count() >= MAX_GROUPS:
        raise ProblemError(
            409, "too_many_groups", f"a player is in {MAX_GROUPS} groups at most", max=MAX_GROUPS
        )
    if group.memberships.count() >= MAX_MEMBERS:
        raise ProblemError(409, "group_full", f"a group has {MAX_MEMBERS} members at most", max=MAX_MEMBERS)
    group.memberships.create(player=player, joined_at=clock.now())


def _lock(player: Player, code: str) -> Group:
    lock_player(player)
    if group := Group.objects.select_for_update().filter(code=read_code(code), hidden=False).first():
        return group
    raise _unknown()


def _as_member(player: Player, group: Group) -> Group:
    if not group.memberships.filter(player=player).exists():
        raise ProblemError(404, "not_a_member", "you are not in this group")
    return group


def _as_owner(player: Player, group: Group) -> Group:
    if group.owner_id != player.pk:
        raise ProblemError(404, "not_the_owner", "you own no group with this code")
    return group


def _free_code() -> str:
    while Group.objects.filter(code=(code := new_code(8))).exists():
        pass
    return code


def _unknown() -> ProblemError:
    return ProblemError(404, "unknown_group", "no group has this code")
