from django.http import HttpRequest
from ninja import Router
from ninja.decorators import decorate_view
from pydantic import Field

from pegwise.server.accounts import services, sessions
from pegwise.server.accounts.merge_preview import MergePreview, preview
from pegwise.server.accounts.profiles import has_progress
from pegwise.server.accounts.sessions import ends_session, receipt_recorder
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Input, Output, anyone, lane
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.services import spend
from pegwise.server.names.checks import NameText
from pegwise.server.players.auth import (
    Bearer,
    PlayerRequest,
    authenticate,
    even_suspended,
    sender_of,
    set_cookie,
    token_of,
)
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import trying_a_password
from pegwise.server.players.models import Player
from pegwise.server.players.passwords import PasswordText
from pegwise.server.players.pupils import open_in_lessons
from pegwise.server.players.receipts.services import change_of, handles_own_retries
from pegwise.server.rate_limits import GUESTS, NICKNAME_RECOVERIES, PASSWORDS

router = Router(tags=["accounts"])


class Credentials(Input):
    nickname: NameText
    password: PasswordText


class SignIn(Credentials):
    merge: bool = Field(True, description="False leaves the guest who sends this as it is.")


class Confirmation(Input):
    password: PasswordText


class PasswordChange(Confirmation):
    new_password: PasswordText


class Recovery(Input):
    nickname: NameText
    recovery_code: TypedCode
    new_password: PasswordText


class Session(Output):
    token: str


class RecoveryCode(Output):
    recovery_code: str = Field(description="Shown once, and good for one recovery.")


class SessionWithRecoveryCode(Session, RecoveryCode):
    pass


class SignedIn(Session):
    merged: bool


class WaitingGuest(Output):
    """Both are null if no guest waits, or if it has nothing to bring."""

    id: int | None
    guest: MergePreview | None


@router.post("/guests", auth=anyone, response={201: Session}, tags=["players"])
@handles_own_retries
def create_guest(request: HttpRequest) -> Session:
    """Make a new guest. Like every answer that holds a token, this sets the page's cookie too."""
    address = address_of(request)
    spend(GUESTS, address)
    token = services.create_guest(change_of(request, address))
    set_cookie(request, token)
    return Session(token=token)


@router.post("/accounts", response={201: SessionWithRecoveryCode}, openapi_extra=may_answer(409))
@lane("passwords")
@handles_own_retries
def create_account(request: PlayerRequest, body: Credentials) -> SessionWithRecoveryCode:
    """Make the guest an account, with everything kept, its token too."""
    spend(PASSWORDS, address_of(request))
    code = services.sign_up(request.auth, body.nickname, body.password, change_of(request))
    set_cookie(request, token_of(request))
    return SessionWithRecoveryCode(token=token_of(request), recovery_code=code)


@router.post("/sessions", auth=anyone, response={201: SignedIn}, openapi_extra=may_answer(401))
@lane("passwords")
@handles_own_retries
def sign_in(request: HttpRequest, body: SignIn) -> SignedIn:
    """Sign in. A guest who sends this with its token is merged into the account, if it brings anything."""
    with trying_a_password(request, body.nickname):
        sender = sender_of(request) if body.merge else None
        token, merged = services.sign_in(body.nickname, body.password, sender, change_of(request))
    sessions.enter(request, token)
    return SignedIn(token=token, merged=merged)


@router.delete("/sessions", auth=even_suspended, response={204: None})
@decorate_view(ends_session)
@handles_own_retries
def sign_out_everywhere(request: PlayerRequest) -> None:
    services.sign_out(request.auth, None, receipt_recorder(request))


@router.delete("/sessions/current", auth=even_suspended, response={204: None})
@decorate_view(ends_session)
@handles_own_retries
@open_in_lessons
def sign_out(request: PlayerRequest) -> None:
    services.sign_out(request.auth, token_of(request), receipt_recorder(request))


@router.delete("/sessions/ended", auth=anyone, response={204: None})
@handles_own_retries
def leave_ended_session(request: HttpRequest) -> None:
    """For the page: drop a cookie whose session has ended, and return to the guest who waits, if any."""
    sessions.leave_ended_session(request)


@router.get("/me/waiting-guest", auth=even_suspended, response=WaitingGuest)
def get_waiting_guest(request: PlayerRequest) -> WaitingGuest:
    """For the page: what a merge would do with the guest who was on this device before the sender."""
    guest = sessions.waiting_guest(request)
    if guest is None or not has_progress(guest):
        return WaitingGuest(id=None, guest=None)
    return WaitingGuest(id=guest.pk, guest=preview(guest, request.auth))


@router.post(
    "/me/waiting-guest/merge", auth=even_suspended, response={204: None}, openapi_extra=may_answer(409)
)
@lane("passwords")
@handles_own_retries
def merge_waiting_guest(request: PlayerRequest) -> None:
    """For the page. With no guest waiting, it changes nothing. The sender may be a guest too."""
    if services.merge(sessions.waiting_guest(request), request.auth):
        sessions.forget_merged_guest(request)


def _sender_or_retrier(request: HttpRequest, token: str) -> Player | None:
    """A change of password ends the token that its retry comes with."""
    if player := authenticate(token):
        return player
    receipt = change_of(request).receipt()
    return receipt.player if receipt else None


@router.post(
    "/me/password",
    auth=Bearer(_sender_or_retrier, admits_suspended=True),
    response={201: Session},
    openapi_extra=may_answer(409),
)
@lane("passwords")
@handles_own_retries
def change_password(request: PlayerRequest, body: PasswordChange) -> Session:
    """All older tokens stop working."""
    with trying_a_password(request, request.auth.nickname):
        token = services.change_password(request.auth, body.password, body.new_password, change_of(request))
    set_cookie(request, token)
    return Session(token=token)


@router.post(
    "/me/recovery-code", auth=even_suspended, response={201: RecoveryCode}, openapi_extra=may_answer(409)
)
@lane("passwords")
@handles_own_retries
def replace_recovery_code(request: PlayerRequest, body: Confirmation) -> RecoveryCode:
    """For a player who has lost the last one, which stops working."""
    with trying_a_password(request, request.auth.nickname):
        return RecoveryCode(recovery_code=services.replace_recovery_code(request.auth, body.password))


@router.post(
    "/recoveries", auth=anyone, response={201: SessionWithRecoveryCode}, openapi_extra=may_answer(401)
)
@lane("passwords")
@handles_own_retries
def recover_account(request: HttpRequest, body: Recovery) -> SessionWithRecoveryCode:
    """Set a new password with the recovery code. All older tokens stop working, and no guest is merged."""
    with trying_a_password(request, body.nickname, NICKNAME_RECOVERIES):
        change = change_of(request, "")
        token, code = services.recover(body.nickname, body.recovery_code, body.new_password, change)
    sessions.enter(request, token)
    return SessionWithRecoveryCode(token=token, recovery_code=code)
