"""The page's copy of its token, out of reach of scripts."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from pegwise.server import clock
from pegwise.server.web.middleware import Handler

NAME = "pegwise"
# The most that browsers allow.
_LIFETIME = timedelta(days=400)
_PENDING = "pegwise.cookie"


def read_cookie(request: HttpRequest) -> str:
    return request.COOKIES.get(NAME, "").partition(".")[0]


def set_cookie(request: HttpRequest, token: str) -> None:
    request.META[_PENDING] = token


def clear_cookie(request: HttpRequest) -> None:
    set_cookie(request, "")


def renew_cookie(request: HttpRequest) -> None:
    """The cookie carries the day that it was set, so renewing it daily costs no write."""
    if request.COOKIES[NAME] != _stamped(read_cookie(request)):
        set_cookie(request, read_cookie(request))


def keep_cookie(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        if token := request.META.get(_PENDING):
            secure = settings.CONFIG.secure or request.is_secure()
            response.set_cookie(
                NAME, _stamped(token), _LIFETIME, httponly=True, samesite="Lax", secure=secure
            )
        elif token is not None:
            response.delete_cookie(NAME, samesite="Lax")
        return response

    return handle


def _stamped(token: str) -> str:
    return f"{token}.{clock.today():%Y%m%d}"
