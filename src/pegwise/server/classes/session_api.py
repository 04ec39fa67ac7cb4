from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from pegwise.server.accounts.api import Session
from pegwise.server.accounts.sessions import enter
from pegwise.server.classes import sessions
from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError, may_answer
from pegwise.server.infra.http.routes import Input, Output, anyone
from pegwise.server.players.auth import PlayerRequest, read_cookie
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import trying_a_code
from pegwise.server.players.models import Token
from pegwise.server.players.pupils import open_in_lessons, pupil_session
from pegwise.server.players.receipts.services import change_of, handles_own_retries
from pegwise.server.rooms import access, queries
from pegwise.server.rooms.schemas import NamedSeat

router = Router(tags=["classes"])


class PupilSignIn(Input):
    card: TypedCode
    own_device: bool = Field(False, description="Otherwise the session ends after 30 idle minutes.")


class PupilDevice(Input):
    own_device: bool | None = None


class FreeNames(Output):
    items: list[NamedSeat] = Field(description="Empty unless the lesson is open, unlocked, and takes taps.")
    cards_only: bool


@router.post("/pupil-sessions", auth=anyone, response={201: Session}, openapi_extra=may_answer(404))
@handles_own_retries
def sign_pupil_in(request: HttpRequest, body: PupilSignIn) -> Session:
    """A token for the pupil whose card this is. It merges no guest."""
    with trying_a_code(request, None):
        token = sessions.sign_in(body.card, own_device=body.own_device)
    return _entered(request, token)


@router.patch("/pupil-sessions/current", response={204: None}, openapi_extra=may_answer(404))
@open_in_lessons
@handles_own_retries
def keep_pupil_session(request: PlayerRequest, body: PupilDevice) -> None:
    """Says that the pupil is still there, as any change does. With a card, it can say whose the device is."""
    session = pupil_session(request)
    if session is None:
        raise ProblemError(404, "not_found", "you are not a pupil")
    if body.own_device is not None and not session.seat_only:
        idle_at = None if body.own_device else clock.now() + sessions.IDLE
        Token.objects.filter(pk=session.pk).update(idle_at=idle_at, lesson="")


@router.get("/rooms/{code}/names", auth=anyone, response=FreeNames)
def list_free_names(request: HttpRequest, code: TypedCode) -> FreeNames:
    """The pupils who are not yet in a lesson."""
    with trying_a_code(request, None):
        room = access.existing(access.look_up(None, code)[0])
    refusal = sessions.refusal_of_taps(room)
    names = [] if refusal else queries.missing(room)
    return FreeNames.model_validate(
        {"items": names, "cards_only": bool(refusal and refusal.code == "card_required")}
    )


@router.post(
    "/rooms/{code}/names/{id}/sessions", auth=anyone, response={201: Session}, openapi_extra=may_answer(409)
)
@handles_own_retries
def tap_name(request: HttpRequest, code: TypedCode, id: int) -> Session:
    """Take a free name's seat. The token opens this lesson, and nothing else of that pupil's."""
    with trying_a_code(request, None):
        token = sessions.tap_name(code, id, change_of(request, ""))
    return _entered(request, token)


def _entered(request: HttpRequest, token: str) -> Session:
    sessions.end_if_a_pupils(read_cookie(request))
    enter(request, token)
    return Session(token=token)
