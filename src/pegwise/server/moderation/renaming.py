"""Taking a name from a locked player or group, and giving it back."""

from pegwise.server.groups.models import Group
from pegwise.server.moderation.models import Action, Kind
from pegwise.server.players.models import Player
from pegwise.server.players.nicknames import restore_nickname


def give_back(rename: Action, player: Player | None, group: Group | None) -> str:
    """Gives the name that is back; or nothing, where one that was freely chosen since stays."""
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
