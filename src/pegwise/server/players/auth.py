"""Who sent a request: its bearer token if it has one, or else the page's cookie, which scripts can't read."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from ninja.security.base import AuthBase

from pegwise.server.infra import clock
from pegwise.server.infra.http.middleware import Handler
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.http.routes import refuse_foreign_origin
from pegwise.server.players.models import Player
from pegwise.server.players.services import not_signed_in, player_of, refuse_suspended

NAME = "pegwise"
# The guest who was on the device when an account signed in, and was not merged.
WAITING_GUEST = "pegwise-guest"
# The most that browsers allow.
_LIFETIME = timedelta(days=400)
_PENDING = "pegwise.cookies"


def read_cookie(request: HttpRequest, name: str = NAME) -> str:
    return request.COOKIES.get(name, "").partition(".")[0]


def set_cookie(request: HttpRequest, token: str, name: str = NAME) -> None:
    """An empty token removes the cookie."""
    request.META.setdefault(_PENDING, {})[name] = token


def renew_cookies(request: HttpRequest) -> None:
    """A cookie carries the day that it was set, so renewing it daily costs no write."""
    for name in (NAME, WAITING_GUEST):
        if (token := read_cookie(request, name)) and request.COOKIES[name] != _stamped(token):
            set_cookie(request, token, name)


def keep_cookie(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        for name, token in request.META.get(_PENDING, {}).items():
            if token:
                secure = settings.CONFIG.secure or request.is_secure()
                response.set_cookie(
                    name, _stamped(token), _LIFETIME, httponly=True, samesite="Lax", secure=secure
                )
            else:
                response.delete_cookie(name, samesite="Lax")
        return response

    return handle


def _stamped(token: str) -> str:
    return f"{token}.{clock.today():%Y%m%d}"


# Gives a token's player, and reads in the same statement whatever else the route needs.
Finder = Callable[[Any, str], Player | None]


class PlayerRequest(HttpRequest):
    auth: Player


class Bearer(AuthBase):
    openapi_type = "http"
    openapi_scheme = "bearer"

    def __init__(self, find: Finder, *, admits_suspended: bool = False) -> None:
        super().__init__()
        self.admits_suspended = admits_suspended
        self._find = find

    def __call__(self, request: HttpRequest) -> Player:
        token = token_of(request)
        player = self._find(request, token)
        if player is None:
            raise not_signed_in(ended=bool(token))
        if not _bearer_token(request):
            if request.method == "GET":
                renew_cookies(request)
            else:
                _require_page(request)
            mention_notices(request, player)
        if not self.admits_suspended:
            refuse_suspended(player)
        return player


_find_sender: Callable[[str], Player | None] = player_of


def find_senders_with(find: Callable[[str], Player | None]) -> None:
    """For `games`, which looks for the sender's overdue games in the statement that finds them."""
    global _find_sender
    _find_sender = find


def authenticate(token: str) -> Player | None:
    return _find_sender(token)


signed_in = Bearer(lambda _, token: authenticate(token))
# For what a suspension leaves: reading why, appealing, and looking after one's account and data.
even_suspended = Bearer(lambda _, token: authenticate(token), admits_suspended=True)


def sender_of(request: HttpRequest) -> Player | None:
    """The player behind a request that needs no token, if it carries one that counts."""
    return player_of(token_of(request)) if _bearer_token(request) or _from_page(request) else None


def token_of(request: HttpRequest) -> str:
    bearer = _bearer_token(request)
    return read_cookie(request) if bearer is None else bearer


def _bearer_token(request: HttpRequest) -> str | None:
    # Another scheme is not ours: a proxy may guard the whole site with Basic.
    scheme, _, token = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    return str(token).strip() if scheme.lower() == "bearer" else None


def _from_page(request: HttpRequest) -> bool:
    # Another site's page cannot add a header without a CORS permission, which is never given.
    return request.META.get("HTTP_X_REQUESTED_WITH") == "pegwise"


def _require_page(request: HttpRequest) -> None:
    refuse_foreign_origin(request)
    if not _from_page(request):
        raise ProblemError(403, "csrf", "send a bearer token, or X-Requested-With: pegwise with the cookie")


_NOTICES = "pegwise.notices"


def mention_notices(request: HttpRequest, player: Player) -> None:
    state = "suspended" if player.is_suspended else player.notices
    request.META[_NOTICES] = state or "none"


def notice_header(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        if state := request.META.get(_NOTICES):
            response.headers["Pegwise-Notices"] = state
        return response

    return handle
