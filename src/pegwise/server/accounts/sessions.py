"""Who a browser is, as accounts sign in and out. A guest who is not merged waits in a second cookie."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from pegwise.server.infra.http.failures import answer_failure
from pegwise.server.players.auth import WAITING_GUEST, authenticate, read_cookie, set_cookie
from pegwise.server.players.models import Player
from pegwise.server.players.receipts.services import change_of
from pegwise.server.players.services import player_of


def enter(request: HttpRequest, token: str) -> None:
    """Sign the browser in. If it was a guest, that guest's token moves to the second cookie."""
    if _guest_of(read_cookie(request)):
        set_cookie(request, read_cookie(request), WAITING_GUEST)
    set_cookie(request, token)


def waiting_guest(request: HttpRequest) -> Player | None:
    return _guest_of(read_cookie(request, WAITING_GUEST))


def token_after_leaving(request: HttpRequest) -> str:
    """The waiting guest's, if there is one."""
    return read_cookie(request, WAITING_GUEST) if waiting_guest(request) else ""


def leave_ended_session(request: HttpRequest) -> None:
    """A session that goes on is left alone, so this is safe to repeat."""
    if not player_of(read_cookie(request)):
        set_cookie(request, token_after_leaving(request))
        forget_waiting_guest(request)


def forget_waiting_guest(request: HttpRequest) -> None:
    if WAITING_GUEST in request.COOKIES:
        set_cookie(request, "", WAITING_GUEST)


def _guest_of(token: str) -> Player | None:
    player = authenticate(token)
    return player if player and not player.has_account else None


View = Callable[..., HttpResponseBase]


def ends_session(view: View) -> View:
    """For a route that ends its sender's token. A retry can't authenticate, so its receipt answers it."""

    @wraps(view)
    def handle(request: HttpRequest, **path: Any) -> HttpResponseBase:
        try:
            change = change_of(request)
            if not change.receipt():
                response = view(request, **path)
                # A copy of this request may have ended the token meanwhile.
                if response.status_code >= 400 and not change.receipt():
                    return response
            leave_ended_session(request)
        except Exception as error:
            return answer_failure(request, error)
        return HttpResponse(status=204)

    return handle


def receipt_recorder(request: HttpRequest) -> Callable[[], None]:
    return partial(change_of(request).record_with_token, None, token_after_leaving(request))
