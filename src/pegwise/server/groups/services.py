"""Every change locks its player and then its group, which keeps the limits and the owner right."""

from pegwise.server.groups.models import Group, Membership
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.names.checks import Name, check_name, tidy
from pegwise.server.names.keys import resembles_removed
from pegwise.server.players.codes import free_code, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player, refuse_restricted

MAX_MEMBERS = 500
MAX_GROUPS = 50


def find(player: Player, code: str) -> Group:
    return _unless_hidden(player, Group.objects.filter(code=read_code(code)).first())


def is_member(player: Player, code: str) -> bool:
    return Membership.objects.filter(player=player, group__code=read_code(code)).exists()


def joined(player: Player, code: str) -> Group:
    return _as_member(player, find(player, code))


def owned(player: Player, code: str) -> Group:
    return _as_owner(player, find(player, code))


@transactional
def create(player: Player, name: str) -> Group:
    player = lock_player(player)
    refuse_restricted(player, "groups")
    checked = _checked(player, name)
    group = Group.objects.create(
        code=free_code(Group.objects.all(), 8),
        name=checked.text,
        owner=player,
        time_zone=player.time_zone,
        created_at=clock.now(),
    )
    _admit(player, group)
    checked.note_doubt(group.pk)
    return group


@transactional
def join(player: Player, code: str) -> Group:
    refuse_restricted(player, "groups")
    group = lock(player, code)
    if not group.memberships.filter(player=player).exists():
        _admit(player, group)
    return group


@transactional
def leave(player: Player, code: str) -> None:
    group = _lock_even_hidden(player, code)
    if not (group and is_member(player, code)):
        group = _as_member(player, _unless_hidden(player, group))
    release(player, group)


@transactional
def remove_member(owner: Player, code: str, member_id: int) -> None:
    refuse_restricted(owner, "groups")
    group = _as_owner(owner, lock(owner, code))
    membership = group.memberships.filter(pk=member_id).first()
    if membership is None:
        raise ProblemError(404, "not_found", "the group has no such member")
    release(membership.player, group)


@transactional
def rename(owner: Player, code: str, name: str) -> Group:
    refuse_restricted(owner, "groups")
    group = _as_owner(owner, lock(owner, code))
    # A word that the host has listed since must not keep an owner from saving the name that it has.
    if tidy(name) != group.name:
        checked = _checked(owner, name)
        group.name = checked.text
        group.save()
        checked.note_doubt(group.pk)
    return group


@transactional
def change_code(owner: Player, code: str) -> Group:
    refuse_restricted(owner, "groups")
    group = _as_owner(owner, lock(owner, code))
    group.code = free_code(Group.objects.all(), 8)
    group.save()
    return group


def lock(player: Player, code: str) -> Group:
    return _unless_hidden(player, _lock_even_hidden(player, code))


def release(player: Player, group: Group) -> None:
    """Take a member out of a locked group. If they own it, the oldest member takes over, if there is one."""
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


def _checked(owner: Player, typed: str) -> Name:
    """A name that a moderator removed from one of this owner's groups is refused for all their groups."""
    name = check_name(typed, "group")
    for group in Group.objects.filter(owner=owner):
        for removed in (*group.removed_names, *([group.name] if group.hidden else [])):
            if resembles_removed(name.text, removed):
                detail = "this is too like a name that a moderator has removed"
                raise ProblemError(422, "invalid_name", detail, field="name", rule="removed")
    return name


def _lock_even_hidden(player: Player, code: str) -> Group | None:
    lock_player(player)
    return Group.objects.select_for_update().filter(code=read_code(code)).first()


def _unless_hidden(player: Player, group: Group | None) -> Group:
    """Only its members learn that a hidden group exists."""
    if group and not group.hidden:
        return group
    if group and is_member(player, group.code):
        raise ProblemError(404, "group_hidden", "a moderator has hidden this group; you can still leave it")
    raise ProblemError(404, "unknown_group", "no open group has this code")


def _as_member(player: Player, group: Group) -> Group:
    if not group.memberships.filter(player=player).exists():
        raise ProblemError(404, "not_a_member", "you are not in this group")
    return group


def _as_owner(player: Player, group: Group) -> Group:
    if group.owner_id != player.pk:
        raise ProblemError(404, "not_the_owner", "you own no group with this code")
    return group
