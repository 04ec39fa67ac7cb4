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


def removed_names(group: Group) -> list[str]:
    """Those that a moderator took from the group, and that none has given back."""
    names: list[str] = []
    for rename in group.actions.filter(kind=Kind.RENAME_GROUP, undone_at=None).order_by("pk"):
        names = [name for name in (*names, rename.before) if name not in ("", rename.after)]
    return names
