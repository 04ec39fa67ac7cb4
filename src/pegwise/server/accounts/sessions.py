"""Who a browser is, as players sign in and out. A guest who is not merged waits in a second cookie."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from pegwise.server.infra.http.failures import answer_failure
from pegwise.server.players.auth import WAITING_GUEST, authenticate, read_cookie, set_cookie
from pegwise.server.players.models import Player
from pegwise.server.players.receipts.services import change_of
from pegwise.server.players.services import player_of

# Several can wait, since a link can make a device another guest. Their tokens are listed, the latest first.
_MOST_WAITING, _SEPARATOR = 8, "~"


def enter(request: HttpRequest, token: str) -> None:
    """Sign the browser in. If it was a guest, that guest's token moves to the second cookie."""
    before, now = read_cookie(request), player_of(token)
    waiting = {
        guest: each for each in (*_waiting(request), before) if (guest := _guest_of(each)) and guest != now
    }
    _set_waiting(request, sorted(waiting.values(), key=lambda each: each != before))
    set_cookie(request, token)


def waiting_guest(request: HttpRequest) -> Player | None:
    return _guest_of(token_after_leaving(request))


def token_after_leaving(request: HttpRequest) -> str:
    """The waiting guest's, if there is one."""
    return next(filter(_guest_of, _waiting(request)), "")


def leave_ended_session(request: HttpRequest) -> None:
    """A session that goes on is left alone, so this is safe to repeat."""
    if not player_of(read_cookie(request)):
        token = token_after_leaving(request)
        set_cookie(request, token)
        _set_waiting(request, [each for each in filter(_guest_of, _waiting(request)) if each != token])


def forget_merged_guest(request: HttpRequest) -> None:
    _set_waiting(request, list(filter(_guest_of, _waiting(request))))


def _waiting(request: HttpRequest) -> list[str]:
    return list(filter(None, read_cookie(request, WAITING_GUEST).split(_SEPARATOR)))[:_MOST_WAITING]


def _set_waiting(request: HttpRequest, tokens: list[str]) -> None:
    if tokens != _waiting(request):
        set_cookie(request, _SEPARATOR.join(tokens), WAITING_GUEST)


def _guest_of(token: str) -> Player | None:
    player = authenticate(token)
    return player if player and player.is_guest else None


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
