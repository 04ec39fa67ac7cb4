"""The addresses outside the API."""

import sys

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe
from django.views.defaults import server_error

from pegwise.server.site.models import SigningKey
from pegwise.server.web.failures import answer_failure, is_outage
from pegwise.server.web.problems import ProblemError

# The first segment of each address that the page draws.
PAGE_ROUTES = frozenset(
    {
        *("", "play", "try", "custom", "records", "settings", "me", "ranks", "groups", "archive"),
        *("duels", "join", "learn", "review", "assistant", "report", "pass", "notices"),
    }
)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        SigningKey.objects.exists()
    except DatabaseError as error:
        return answer_failure(request, error)
    return JsonResponse({"status": "ok"})


def failure(request: HttpRequest) -> HttpResponse:
    """For the admin pages, which an outage would otherwise turn into a 500."""
    error = sys.exception()
    return answer_failure(request, error) if is_outage(error) else server_error(request)


def unknown_route(request: HttpRequest) -> HttpResponse:
    return ProblemError(404, "not_found", "no such route: /api/v1/openapi.json lists them").response()


@require_safe
@gzip_page
@conditional_page
def page(request: HttpRequest) -> HttpResponse:
    """The page, which draws its own "not found" too."""
    try:
        html = (settings.BUNDLE / "index.html").read_bytes()
    except FileNotFoundError:
        return HttpResponse("The page is not built: see web/.\n", "text/plain", status=503)
    known = request.path.split("/")[1] in PAGE_ROUTES or request.path == "/index.html"
    return HttpResponse(html, status=200 if known else 404, headers={"Cache-Control": "no-cache"})
