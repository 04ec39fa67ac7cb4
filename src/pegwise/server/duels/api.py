import hashlib
from datetime import datetime
from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from ninja import Router, Status
from pydantic import Field

from pegwise.rules import MODES
from pegwise.server.duels import invites, lists, offers, services
from pegwise.server.duels.models import ONLINE, ONLINE_MODE
from pegwise.server.duels.people import KnownPlayer, person
from pegwise.server.duels.schemas import Duel, Opponent, present, present_one
from pegwise.server.games.schemas import CodeText, Rules, present_rules
from pegwise.server.infra.http.links import QR_CODE, qr_code, shared_link
from pegwise.server.infra.http.problems import ProblemError, may_answer
from pegwise.server.infra.http.routes import Cursor, Input, Limit, Output, anyone
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import PlayerRequest, token_of
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import takes_a_code, trying_a_code
from pegwise.server.players.handles import Handle
from pegwise.server.players.pupils import open_to_pupils
from pegwise.server.players.services import player_of
from pegwise.server.rate_limits import GAMES

router = Router(tags=["duels"])

_UNCHANGED = {"responses": {304: {"description": "The duel is as the ETag in If-None-Match left it."}}}


class Secret(Input):
    secret: CodeText


class NewDuel(Secret):
    opponent: Opponent
    rules: Rules | None = None
    challenge: Handle | None = None


class Duels(Output):
    items: list[Duel]
    next: str | None


@router.post("/duels", response={200: Duel, 201: Duel}, openapi_extra=may_answer(404, 409))
@open_to_pupils
def create_duel(request: PlayerRequest, body: NewDuel) -> Status[Duel]:
    """Play the computer, make an invite, or `challenge` one player. Guesses go to the duel's `game`.

    If that player has an offer open to the sender on the same rules, the duel starts. Challenging them
    again changes nothing (200).
    """
    spend(GAMES, request.auth.pk)
    player, rules, changed = request.auth, body.rules.checked() if body.rules else None, True
    if body.opponent == ONLINE:
        rules = rules or MODES[ONLINE_MODE].rules
        if body.challenge is None:
            side = invites.create(player, rules, body.secret)
        else:
            side, changed = offers.challenge(player, body.challenge, rules, body.secret)
    elif body.challenge is not None:
        raise ProblemError(422, "invalid_input", 'a challenge needs "opponent": "online"', field="challenge")
    elif rules in (None, services.COMPUTER_RULES):
        side = services.play_computer(player, body.opponent, body.secret)
    else:
        raise ProblemError(422, "invalid_rules", "the rules against the computer are fixed", field="rules")
    return Status(201 if changed else 200, present_one(player, side))


@router.get("/duels", response=Duels)
@open_to_pupils
def list_duels(
    request: PlayerRequest, status: lists.Selection = "all", cursor: Cursor = "", limit: Limit = 20
) -> Duels:
    """Those that wait for the player, then the other open ones, newest first; then the rest, by their end."""
    sides, following = lists.page_of(request.auth, status, cursor, limit)
    return Duels(items=present(request.auth, sides), next=following)


@router.get("/duels/{id}", response=Duel, openapi_extra=_UNCHANGED)
@open_to_pupils
def get_duel(request: PlayerRequest, id: UUID) -> HttpResponseBase:
    """Read it at each `duel` event of GET /events, or poll it with its ETag in If-None-Match."""
    body = present_one(request.auth, lists.find(request.auth, id)).model_dump_json().encode()
    # Made from the answer alone, so that it changes with nothing that the answer hides.
    tag = f'"{hashlib.sha256(body).hexdigest()[:32]}"'
    response = HttpResponse(body, "application/json", headers={"ETag": tag})
    conditional = get_conditional_response(request, tag, response=response)
    return conditional if conditional and conditional.status_code == 304 else response


@router.delete("/duels/{id}", response={204: None}, openapi_extra=may_answer(409))
def cancel_duel(request: PlayerRequest, id: UUID) -> None:
    """Cancel an invite whose seat is still free, decline an offer, or close a `paused` duel unscored."""
    call_off = services.close if lists.find(request.auth, id).duel.started_at else invites.cancel
    call_off(request.auth, id)


@router.post("/duels/{id}/rematch", response={200: Duel, 201: Duel}, openapi_extra=may_answer(409))
def ask_rematch(request: PlayerRequest, id: UUID, body: Secret) -> Status[Duel]:
    """Offer a rematch, or take up the opponent's offer (201). Asking again changes nothing (200)."""
    player = request.auth
    spend(GAMES, player.pk)
    opponent = lists.find(player, id).duel.opponent
    if opponent == ONLINE:
        side, changed = offers.rematch(player, id, body.secret)
    else:
        side, changed = services.play_computer(player, opponent, body.secret), True
    return Status(201 if changed else 200, present_one(player, side))


@router.get("/duels/{id}/qr.svg", openapi_extra={"responses": may_answer(409)["responses"] | {200: QR_CODE}})
def get_qr_code(request: PlayerRequest, id: UUID) -> HttpResponse:
    """The link to a waiting duel's invite, as a QR code."""
    code = present_one(request.auth, lists.find(request.auth, id)).invite
    if code is None:
        raise ProblemError(409, "no_invite", "this duel has no open invite")
    return qr_code(shared_link(request, f"/join/{code}"))


class Invite(Output):
    code: str
    rules: Rules
    creator: KnownPlayer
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
