"""Which sets a player can see, and starting their games."""

from uuid import UUID

from pegwise.server.games.models import StoredGame
from pegwise.server.groups.models import Membership
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.sets import cups, services
from pegwise.server.sets.models import Set


def open_homework(player: Player) -> list[Set]:
    """The soonest due first."""
    if not player.is_pupil:
        return []
    return list(
        Set.objects.filter(assignees__player=player, due__gt=clock.now()).order_by("due", "created_at")
    )


def find(player: Player, set_id: UUID) -> Set:
    found = services.stored_set(set_id) or cups.unplayed(player, set_id)
    if found and (found.owner_id == player.pk or _plays(player, found)):
        return found
    raise services.not_found()


@transactional
def play(player: Player, set_id: UUID, number: int) -> tuple[StoredGame, bool]:
    """The player's game for this code, and whether it is new."""
    chosen = find(lock_player(player), set_id)
    if chosen.owner_id == player.pk:
        raise services.not_found()
    return services.deal(cups.saved(chosen), player, number)


def _plays(player: Player, chosen: Set) -> bool:
    if chosen.group_id:
        return Membership.objects.filter(group=chosen.group_id, group__hidden=False, player=player).exists()
    return chosen.assignees.filter(player=player).exists()
