"""Keeps the copies of the log that players and groups carry, so that a request needs no more queries."""

from pegwise.server.duels.clocks import follow_suspension
from pegwise.server.duels.events import tell_of_invites_from
from pegwise.server.groups.models import Group
from pegwise.server.moderation.in_rooms import stop_waiting_for
from pegwise.server.moderation.models import ON_A_PLACE, Action, Kind
from pegwise.server.names.keys import resembles_removed
from pegwise.server.players.models import Player
from pegwise.server.players.nicknames import restore_nickname
from pegwise.server.rankings.services import update_listing

_OFF_LEADERBOARDS = {Kind.HIDE_NICKNAME, Kind.RESTRICT_LEADERBOARDS, Kind.SUSPEND}


def refresh(player: Player) -> None:
    """Bring a locked player's row and standings in line with the log. Call it on a new nickname too."""
    actions = list(Action.objects.filter(player=player))
    kinds = {action.kind for action in actions if applies_to(action, player)}
    before, was_suspended = player.sanctions, player.is_suspended
    player.sanctions = " ".join(sorted(kinds))
    player.off_boards = not _OFF_LEADERBOARDS.isdisjoint(kinds)
    unread = any(action.read_at is None for action in actions)
    player.notices = "unread" if unread else "read" if actions else ""
    player.save(update_fields=["sanctions", "off_boards", "notices"])
    if player.sanctions != before:
        tell_of_invites_from(player.pk)
    if player.is_suspended != was_suspended:
        follow_suspension(player.pk)
        if not was_suspended:
            stop_waiting_for(player)
    update_listing(player)


def applies_to(action: Action, player: Player) -> bool:
    """True if the action is in force against the player. A hidden nickname stays so only while in use."""
    if action.kind == Kind.HIDE_NICKNAME and not resembles_removed(player.nickname, action.before):
        return False
    return action.in_force and action.kind not in ON_A_PLACE


def give_back(rename: Action, player: Player | None, group: Group | None) -> str:
    """Undo a rename, and give the name that is back. Gives "" if a name chosen since then stays."""
    imposed = Action.objects.filter(kind=rename.kind, pk__gte=rename.pk)
    if rename.kind == Kind.RENAME_GROUP:
        if not (group and imposed.filter(group=group, after=group.name).exists()):
            return ""
        group.name = rename.before
        return rename.before
    assert player
    wear = imposed.filter(player=player, after=player.nickname).exists()
    return rename.before if restore_nickname(player, rename.before, wear=wear) else ""


def save_with_removed_names(group: Group) -> None:
    """Bring a locked group's copy in line with the log: the names taken from it, and not given back."""
    names: list[str] = []
    for rename in group.actions.filter(kind=Kind.RENAME_GROUP, undone_at=None).order_by("pk"):
        names = [name for name in (*names, rename.before) if name not in ("", rename.after)]
    group.removed_names = names
    group.save()


def forget_removed_names(player: Player) -> None:
    """Once a deleted player's lines of the log have lost their names, the groups' copies lose them too."""
    renamed = player.actions.filter(kind=Kind.RENAME_GROUP).values("group")
    for group in Group.objects.select_for_update().filter(pk__in=renamed).order_by("pk"):
        save_with_removed_names(group)
