from uuid import UUID

from ninja import Router, Status

from pegwise.server.duels import blocks, models
from pegwise.server.duels.schemas import Block, present_block
from pegwise.server.infra.http.bodies import Output
from pegwise.server.infra.http.paging import Cursor, Limit, page
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.players.auth import PlayerRequest

router = Router(tags=["duels"])


class Blocks(Output):
    items: list[Block]
    next: str | None


@router.post("/duels/{id}/block", response={200: Block, 201: Block}, openapi_extra=may_answer(409))
def block_opponent(request: PlayerRequest, id: UUID) -> Status[Block]:
    """Start no other duel with this duel's opponent, who is not told. Duels under way go on."""
    block, new = blocks.block_opponent(request.auth, id)
    return Status(201 if new else 200, present_block(block))


@router.get("/me/blocks", response=Blocks)
def list_blocks(request: PlayerRequest, cursor: Cursor = "", limit: Limit = 20) -> Blocks:
    made = models.Block.objects.filter(player=request.auth).select_related("blocked")
    items, following = page(made, "created_at", cursor, limit)
    return Blocks(items=[present_block(block) for block in items], next=following)


@router.delete("/me/blocks/{id}", response={204: None})
def unblock(request: PlayerRequest, id: UUID) -> None:
    blocks.unblock(request.auth, id)
