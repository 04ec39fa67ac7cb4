from typing import Annotated
from uuid import UUID

from ninja import Query, Router
from pydantic import Field

from pegwise.server.allowances import CHANGES
from pegwise.server.duels import offers
from pegwise.server.duels.blocks import blocks_of
from pegwise.server.duels.people import Person, people
from pegwise.server.duels.scores import Score, scores_of
from pegwise.server.games.auth import even_suspended
from pegwise.server.infra.http.bodies import Input, Output
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.handles import read_handle
from pegwise.server.players.models import Player

router = Router(tags=["duels"])

Handles = Annotated[
    str, Query(max_length=3250, pattern="^[^,]*(,[^,]*){0,49}$", description="Up to 50, with commas between.")
]


class Acquaintance(Person):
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
