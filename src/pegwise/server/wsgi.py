"""The application that each worker process serves."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponseBase

from pegwise.server.monitoring.observer import observed
from pegwise.server.pages.views import text_page
from pegwise.server.site import views
from pegwise.server.site.files import with_files
from pegwise.server.web.logs import ROUTE, route_of


class _Handler(WSGIHandler):
    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        response = super().get_response(request)
        request.META[ROUTE] = _route(request)
        return response


def _route(request: HttpRequest) -> str:
    """One of a fixed set of names, so never anything that a player typed."""
    if not (match := request.resolver_match):
        return "(refused)"
    if match.func is views.unknown_route:
        return "(unknown)"
    if match.func is text_page:
        return f"/{match.kwargs['name']}"
    if match.func is views.page:
        screen = request.path.split("/")[1]
        return f"/{screen}" if screen in views.PAGE_ROUTES else "(unknown)"
    return route_of(request)


def create_application() -> WSGIApplication:
    django = _Handler()

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _receive_body(environ)
        response: Any = django(environ, start_response)
        if response.streaming:
            return response  # type: ignore[no-any-return]
        # granian sends a list in one piece, with its length, which is quicker than iterating.
        try:
            return [response.content]
        finally:
            response.close()

    return observed(with_files(application))


def _receive_body(environ: WSGIEnvironment) -> None:
    """Before any answer, since granian drops a connection whose request is refused with its body unread."""
    limit, declared = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, int(environ.get("CONTENT_LENGTH") or 0)
    if declared > limit or not (declared or "HTTP_TRANSFER_ENCODING" in environ):
        return
    # Django takes a chunked body for an empty one. One byte past the limit is enough to refuse it.
    body, wanted = b"", declared or limit + 1
    while len(body) < wanted and (chunk := environ["wsgi.input"].read(wanted - len(body))):
        body += chunk
    environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
