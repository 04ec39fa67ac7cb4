"""The application that the threads of a worker run: the files, then Django."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponseBase

from pegwise.server.infra.http.failures import unknown_route
from pegwise.server.infra.http.files import with_files
from pegwise.server.infra.http.logs import REFUSED, ROUTE, route_of
from pegwise.server.pages.addresses import section_of
from pegwise.server.pages.text_pages import text_page
from pegwise.server.pages.views import page


class _Handler(WSGIHandler):
    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        response = super().get_response(request)
        request.META[ROUTE] = _route(request)
        return response


def _route(request: HttpRequest) -> str:
    """One of a fixed set of names, so never anything that a player typed."""
    if not (match := request.resolver_match):
        return REFUSED
    if match.func is unknown_route:
        return "(unknown)"
    if match.func is text_page:
        return f"/{match.kwargs['name']}"
    if match.func is page:
        return section_of(request.path) or "(unknown)"
    return route_of(request)


def create_application() -> WSGIApplication:
    django = _Handler()

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response: Any = django(environ, start_response)
        if response.streaming:
            return response  # type: ignore[no-any-return]
        # A list is sent in one piece, which is quicker.
        try:
            return [response.content]
        finally:
            response.close()

    return with_files(application)
