from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from pegwise.server.accounts import services
from pegwise.server.limits.allowances import NICKNAME_RECOVERIES, PASSWORDS
from pegwise.server.limits.clients import address_of
from pegwise.server.limits.services import spend
from pegwise.server.players.api import Session
from pegwise.server.players.auth import PlayerRequest, even_suspended, sender_of, token_of
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.cookie import clear_cookie, set_cookie
from pegwise.server.players.guessing import trying_a_password
from pegwise.server.players.names import NameText
from pegwise.server.players.passwords import PasswordText
from pegwise.server.web.bodies import Input, Output
from pegwise.server.web.origins import anyone
from pegwise.server.web.problems import may_answer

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


class RecoveryCode(Output):
    recovery_code: str = Field(description="Shown once, and good for one recovery.")


class SessionWithRecoveryCode(Session, RecoveryCode):
    pass


class SignedIn(Session):
    merged: bool


@router.post("/accounts", response={201: SessionWithRecoveryCode}, openapi_extra=may_answer(409))
def create_account(request: PlayerRequest, body: Credentials) -> SessionWithRecoveryCode:
    """Make the guest an account, with everything kept, its token too."""
    spend(PASSWORDS, address_of(request))
    code, token = services.sign_up(request.auth, body.nickname, body.password), token_of(request)
    set_cookie(request, token)
    return SessionWithRecoveryCode(token=token, recovery_code=code)


@router.post("/sessions", auth=anyone, response={201: SignedIn}, openapi_extra=may_answer(401))
def sign_in(request: HttpRequest, body: SignIn) -> SignedIn:
    """Sign in. A guest who sends this with its token is merged into the account."""
    with trying_a_password(request, body.nickname):
        sender = sender_of(request) if body.merge else None
        token, merged = services.sign_in(body.nickname, body.password, sender)
    set_cookie(request, token)
    return SignedIn(token=token, merged=merged)


@router.delete("/sessions", auth=even_suspended, response={204: None})
def sign_out_everywhere(request: PlayerRequest) -> None:
    services.sign_out(request.auth, None)
    clear_cookie(request)


@router.delete("/sessions/current", auth=even_suspended, response={204: None})
def sign_out(request: PlayerRequest) -> None:
    services.sign_out(request.auth, token_of(request))
    clear_cookie(request)


@router.post("/me/password", auth=even_suspended, response={201: Session}, openapi_extra=may_answer(409))
def change_password(request: PlayerRequest, body: PasswordChange) -> Session:
    """All older tokens stop working."""
    with trying_a_password(request, request.auth.nickname):
        token = services.change_password(request.auth, body.password, body.new_password)
    set_cookie(request, token)
    return Session(token=token)


@router.post(
    "/me/recovery-code", auth=even_suspended, response={201: RecoveryCode}, openapi_extra=may_answer(409)
)
def replace_recovery_code(request: PlayerRequest, body: Confirmation) -> RecoveryCode:
    """For a player who has lost the last one, which stops working."""
    with trying_a_password(request, request.auth.nickname):
        return RecoveryCode(recovery_code=services.replace_recovery_code(request.auth, body.password))


@router.post(
    "/recoveries", auth=anyone, response={201: SessionWithRecoveryCode}, openapi_extra=may_answer(401)
)
def recover_account(request: HttpRequest, body: Recovery) -> SessionWithRecoveryCode:
    """Set a new password with the recovery code. All older tokens stop working, and no guest is merged."""
    with trying_a_password(request, body.nickname, NICKNAME_RECOVERIES):
        token, code = services.recover(body.nickname, body.recovery_code, body.new_password)
    set_cookie(request, token)
    return SessionWithRecoveryCode(token=token, recovery_code=code)
