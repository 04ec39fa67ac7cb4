from uuid import UUID

from ninja import Router, Status

from pegwise.server.allowances import CHANGES
from pegwise.server.duels import blocks, models
from pegwise.server.duels.schemas import Block, present_blocks
from pegwise.server.infra.http.bodies import Output
from pegwise.server.infra.http.paging import Cursor, Limit, page
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.handles import Handle

router = Router(tags=["duels"])


class Blocks(Output):
    items: list[Block]
    next: str | None


@router.post("/duels/{id}/block", response={200: Block, 201: Block}, openapi_extra=may_answer(409))
def block_opponent(request: PlayerRequest, id: UUID) -> Status[Block]:
    """Start no other duel with this duel's opponent, who is not told. Duels under way go on."""
    block, new = blocks.block_opponent(request.auth, id)
    return Status(201 if new else 200, present_blocks([block])[0])


@router.post("/players/{handle}/block", response={200: Block, 201: Block}, openapi_extra=may_answer(409))
def block_player(request: PlayerRequest, handle: Handle) -> Status[Block]:
    """Start no duel or race with this player, who is not told. Games under way go on."""
    spend(CHANGES, request.auth.pk)
    block, new = blocks.block_player(request.auth, handle)
    return Status(201 if new else 200, present_blocks([block])[0])


@router.get("/me/blocks", response=Blocks)
def list_blocks(request: PlayerRequest, cursor: Cursor = "", limit: Limit = 20) -> Blocks:
    made = models.Block.objects.filter(player=request.auth).select_related("blocked")
    items, following = page(made, "created_at", cursor, limit)
    return Blocks(items=present_blocks(items), next=following)


@router.delete("/me/blocks/{id}", response={204: None})
def unblock(request: PlayerRequest, id: UUID) -> None:
    blocks.unblock(request.auth, id)
