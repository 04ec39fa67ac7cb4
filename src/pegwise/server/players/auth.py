"""Who sent a request: a bearer token if there is one, and otherwise the page's cookie."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest
from ninja.security.base import AuthBase

from pegwise.server.infra.http.origins import refuse_foreign_origin
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.cookie import read_cookie, renew_cookies
from pegwise.server.players.models import Player
from pegwise.server.players.notice_header import mention_notices
from pegwise.server.players.sanctions import refuse_suspended
from pegwise.server.players.services import not_signed_in, player_of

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
