from datetime import datetime
from functools import partial
from uuid import UUID

from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from pegwise.server.duels import invites
from pegwise.server.duels.api import Secret
from pegwise.server.duels.people import Person, person
from pegwise.server.duels.schemas import Duel, present_one
from pegwise.server.games.schemas import Rules, present_rules
from pegwise.server.infra.http.bodies import Output
from pegwise.server.infra.http.origins import anyone
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.players.auth import PlayerRequest, token_of
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import takes_a_code, trying_a_code
from pegwise.server.players.services import player_of

router = Router(tags=["duels"])


class Invite(Output):
    code: str
    rules: Rules
    creator: Person
    expires_at: datetime
    duel: UUID | None = Field(description="For its creator, and for someone to whom it is addressed.")


@router.get("/invites/{code}", auth=anyone, response=Invite, openapi_extra=may_answer(409))
def get_invite(request: HttpRequest, code: TypedCode) -> Invite:
    """An open invite's rules. It needs no token, and takes no seat."""
    viewer = player_of(token_of(request))
    with trying_a_code(
        request, viewer, unless=lambda: viewer is not None and invites.is_theirs(viewer, code)
    ):
        side = invites.look_at(code, viewer)
    duel, creator = side.duel, side.seat.player
    assert creator is not None
    assert duel.invite is not None
    assert duel.expires_at is not None
    return Invite(
        code=duel.invite,
        rules=present_rules(duel.rules),
        creator=person(creator, duel.room),
        expires_at=duel.expires_at,
        duel=duel.pk if viewer and viewer in (creator, side.opponent) else None,
    )


@router.post("/invites/{code}/acceptance", response={201: Duel}, openapi_extra=may_answer(409))
@partial(takes_a_code, unless=invites.is_theirs)
def accept_invite(request: PlayerRequest, code: TypedCode, body: Secret) -> Status[Duel]:
    """Take the seat by setting a secret. Both games' 7 days start now."""
    return Status(201, present_one(request.auth, invites.accept(request.auth, code, body.secret)))
