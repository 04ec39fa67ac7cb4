"""Turns whatever a route raises into a problem."""

import errno
import logging
import sys
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.views.defaults import server_error
from ninja.errors import HttpError, ValidationError

from pegwise.server.infra.http.logs import first_line, route_of
from pegwise.server.infra.http.problems import Details, ProblemError, busy

logger = logging.getLogger(__name__)


def answer_failure(request: HttpRequest, error: Any) -> HttpResponse:
    response = problem_from(error, f"{request.method} {route_of(request)}").response()
    # Logged here, once; Django would log each 5xx again.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def is_outage(error: BaseException | None) -> bool:
    # A driver gives no finer kind to a connection lost in mid-answer, or to a damaged file.
    unsorted = type(error) is DatabaseError and error.__cause__ is not None
    return unsorted or isinstance(error, OperationalError | InterfaceError)


def problem_from(error: Exception, route: str) -> ProblemError:
    """A failure that is the server's own is logged, under `route`."""
    match error:
        case ProblemError():
            return error
        case HttpError(__cause__=ProblemError() as cause):
            return cause
        case ValidationError():
            return _invalid_input(error.errors[0])
        case SuspiciousOperation() | BadRequest():
            return ProblemError(400, "bad_request", f"the request is malformed ({type(error).__name__})")
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            logger.error("The disk is full")
            return busy("unavailable", "the server has no room left; try again later")
        case _ if is_outage(error):
            logger.error("The database failed: %s", first_line(error))
            return busy("unavailable", "the database is not answering; try again shortly")
    logger.error("%s failed", route, exc_info=error)
    return ProblemError(500, "server_error", "the server failed; its log says why")


def _invalid_input(error: Mapping[str, Any]) -> ProblemError:
    source, *path = error["loc"]
    if source == "path":
        return ProblemError(404, "not_found", f"nothing has this {path[0]}: {error['msg']}")
    # A body's location starts with the name of the route's own parameter.
    field = ".".join(map(str, path[1:] if source == "body" else path))[:100] or source
    details = Details(field=field, rule=error["type"])
    limits = error.get("ctx", {})
    if (low := limits.get("min_length", limits.get("ge"))) is not None:
        details["min"] = low
    if (high := limits.get("max_length", limits.get("le"))) is not None:
        details["max"] = high
    return ProblemError(422, "invalid_input", f"{field}: {error['msg']}", **details)


def failure(request: HttpRequest) -> HttpResponse:
    """For the admin pages, which an outage would otherwise turn into a 500."""
    error = sys.exception()
    return answer_failure(request, error) if is_outage(error) else server_error(request)


def unknown_route(request: HttpRequest) -> HttpResponse:
    return ProblemError(404, "not_found", "no such route: /api/v1/openapi.json lists them").response()
