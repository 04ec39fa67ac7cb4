"""Keeps other sites' pages from acting in a player's name."""

from django.conf import settings
from django.http import HttpRequest

from pegwise.server.infra.http.problems import ProblemError


def refuse_foreign_origin(request: HttpRequest) -> None:
    origin = request.META.get("HTTP_ORIGIN", "").lower()
    if not origin:
        return
    host = request.META.get("HTTP_HOST", "").lower()
    public_url = settings.CONFIG.public_url
    # With no public address, a proxy may have added TLS that the server cannot see.
    if origin not in ((public_url,) if public_url else (f"http://{host}", f"https://{host}")):
        raise ProblemError(403, "csrf", "this request comes from another site")


def anyone(request: HttpRequest) -> bool:
    """The `auth` of a route that needs no token."""
    refuse_foreign_origin(request)
    return True
