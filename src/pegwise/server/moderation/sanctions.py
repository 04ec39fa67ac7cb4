"""A player's row has a copy of what the log holds against them, so that requests need no more queries."""

from pegwise.server.duels.clocks import follow_suspension
from pegwise.server.duels.news import tell_of_invites_from
from pegwise.server.games.moves import set_deadlines
from pegwise.server.moderation.in_rooms import stop_waiting_for
from pegwise.server.moderation.models import ON_A_PLACE, Action, Kind
from pegwise.server.players.models import Player
from pegwise.server.players.name_keys import brings_back
from pegwise.server.results.services import relist

_OFF_LEADERBOARDS = {Kind.HIDE_NICKNAME, Kind.RESTRICT_LEADERBOARDS, Kind.SUSPEND}


def refresh(player: Player) -> None:
    """Bring a locked player's row and standings in line with the log. Call it on a new nickname too."""
    actions = list(Action.objects.filter(player=player))
    kinds = {action.kind for action in actions if weighs_on(action, player)}
    before, was_suspended = player.sanctions, player.is_under("suspend")
    player.sanctions = " ".join(sorted(kinds))
    player.off_boards = not _OFF_LEADERBOARDS.isdisjoint(kinds)
    unread = any(action.read_at is None for action in actions)
    player.notices = "unread" if unread else "read" if actions else ""
    player.save(update_fields=["sanctions", "off_boards", "notices"])
    if player.sanctions != before:
        tell_of_invites_from(player.pk)
    if player.is_under("suspend") != was_suspended:
        set_deadlines(follow_suspension(player.pk))
        if not was_suspended:
            stop_waiting_for(player)
    relist(player)


def weighs_on(action: Action, player: Player) -> bool:
    """A nickname is hidden only while the player has it, or one that brings it back."""
    if action.kind == Kind.HIDE_NICKNAME and not brings_back(player.nickname, action.before):
        return False
    return action.in_force and action.kind not in ON_A_PLACE
