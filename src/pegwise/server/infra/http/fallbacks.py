"""The views for a request that no other view has answered."""

import sys

from django.http import HttpRequest, HttpResponse
from django.views.defaults import server_error

from pegwise.server.infra.http.failures import answer_failure, is_outage
from pegwise.server.infra.http.problems import ProblemError


def failure(request: HttpRequest) -> HttpResponse:
    """For the admin pages, which an outage would otherwise turn into a 500."""
    error = sys.exception()
    return answer_failure(request, error) if is_outage(error) else server_error(request)


def unknown_route(request: HttpRequest) -> HttpResponse:
    return ProblemError(404, "not_found", "no such route: /api/v1/openapi.json lists them").response()
