"""No duel starts between two players while one blocks the other. The blocked player is not told."""

from collections.abc import Collection
from uuid import UUID

from pegwise.server.duels.events import tell_of_invites_from
from pegwise.server.duels.lists import own_side
from pegwise.server.duels.models import Block
from pegwise.server.duels.people import lock_with
from pegwise.server.duels.sides import locked_sides
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.handles import Identity
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player


@transactional
def block_opponent(player: Player, duel_id: UUID) -> tuple[Block, bool]:
    side = own_side(player, locked_sides(duel_id, player.pk))
    if side.opponent is None:
        raise ProblemError(409, "no_opponent", "this duel has no other player to block")
    return _block(player, side.opponent, side.duel.room)


@transactional
def block_player(player: Player, handle: str) -> tuple[Block, bool]:
    return _block(*lock_with(player, handle))


def blocks_of(player: Player, others: Collection[Identity]) -> dict[Identity, UUID]:
    made = Block.objects.filter(player=player, blocked__in={who.player_id for who in others})
    return {Identity(blocked, room): pk for blocked, room, pk in made.values_list("blocked", "room", "pk")}


def refuse_blocked(player: Player, opponent: Player, room: int) -> None:
    """Refuse only under the name that was blocked: to refuse under another would show who bears that one."""
    if Block.objects.filter(player=player, blocked=opponent, room=room).exists():
        raise ProblemError(409, "opponent_blocked", "you have blocked this player: unblock them first")


@transactional
def unblock(player: Player, block_id: UUID) -> None:
    block = Block.objects.filter(player=lock_player(player), pk=block_id).first()
    if block is None:
        raise ProblemError(404, "not_found", "you have no block with this id")
    block.delete()
    tell_of_invites_from(player.pk, block.blocked_id)


def _block(player: Player, other: Player, room: int) -> tuple[Block, bool]:
    block, is_new = Block.objects.get_or_create(
        player=player, blocked=other, room=room, defaults={"created_at": clock.now()}
    )
    if is_new:
        tell_of_invites_from(player.pk, other.pk)
    return block, is_new
