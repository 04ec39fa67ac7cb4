"""Who a browser is, as accounts sign in and out of it. A guest who is not merged waits in a second cookie."""

from django.http import HttpRequest

from pegwise.server.games.deadlines import settled_player_of
from pegwise.server.players.cookie import WAITING_GUEST, read_cookie, set_cookie
from pegwise.server.players.models import Player
from pegwise.server.players.services import player_of


def enter(request: HttpRequest, token: str) -> None:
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
    player = settled_player_of(token)
    return player if player and not player.has_account else None
