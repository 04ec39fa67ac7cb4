"""The page's copies of its tokens, out of reach of scripts."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from pegwise.server.infra import clock
from pegwise.server.infra.http.middleware import Handler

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
