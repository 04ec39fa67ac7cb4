"""The routes about other players: how one stands with them, blocks, and refusing challenges."""

from typing import Annotated
from uuid import UUID

from ninja import Query, Router, Status
from pydantic import Field

from pegwise.server.duels import blocks, models, offers
from pegwise.server.duels.blocks import blocks_of
from pegwise.server.duels.people import KnownPlayer, people
from pegwise.server.duels.schemas import Block, present_blocks
from pegwise.server.duels.scores import Score, scores_of
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Cursor, Input, Limit, Output, page
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.handles import Handle, read_handle
from pegwise.server.players.models import Player
from pegwise.server.rate_limits import CHANGES

router = Router(tags=["duels"])

Handles = Annotated[
    str, Query(max_length=3250, pattern="^[^,]*(,[^,]*){0,49}$", description="Up to 50, with commas between.")
]


class Acquaintance(KnownPlayer):
    score: Score = Field(description="The sender's against this player, in duels and races.")
    challengeable: bool
    offer: UUID | None = Field(description="The open challenge or rematch between the two, either way.")
    block: UUID | None = Field(description="The sender's block of this player.")


class Acquaintances(Output):
    items: list[Acquaintance]


class ChallengeSetting(Output):
    accepted: bool


class ChallengeChoice(Input):
    accepted: bool


@router.get("/players", response=Acquaintances)
def list_players(request: PlayerRequest, handles: Handles) -> Acquaintances:
    """How the sender stands with each of these players. A handle that names nobody else is left out."""
    viewer = request.auth
    asked = dict.fromkeys(filter(None, (read_handle(each.strip()) for each in handles.split(","))))
    players = (
        Player.objects.filter(left_at=None).exclude(pk=viewer.pk).in_bulk([who.player_id for who in asked])
    )
    known = people((players[who.player_id], who.room_id) for who in asked if who.player_id in players)
    scores, open_to = scores_of(viewer, known), offers.challengeable(viewer, known)
    offered, blocks = offers.open_offers(viewer, known), blocks_of(viewer, known)
    return Acquaintances(
        items=[
            Acquaintance(
                **dict(person),
                score=scores[who],
                challengeable=who in open_to,
                offer=offered.get(who),
                block=blocks.get(who),
            )
            for who, person in known.items()
        ]
    )


@router.get("/me/challenges", auth=even_suspended, response=ChallengeSetting)
def get_challenge_setting(request: PlayerRequest) -> ChallengeSetting:
    return ChallengeSetting(accepted=offers.takes_challenges(request.auth))


@router.put("/me/challenges", auth=even_suspended, response=ChallengeSetting)
def set_challenge_setting(request: PlayerRequest, body: ChallengeChoice) -> ChallengeSetting:
    """Refuse new challenges, or take them again. Those that are open stay so, and rematches still come."""
    spend(CHANGES, request.auth.pk)
    offers.take_challenges(request.auth, takes=body.accepted)
    return ChallengeSetting(accepted=body.accepted)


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
