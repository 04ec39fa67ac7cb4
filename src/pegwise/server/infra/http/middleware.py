"""What happens to every request before and after its route."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.http.request import split_domain_port

from pegwise.server.infra.http.problems import ProblemError

Handler = Callable[[HttpRequest], HttpResponseBase]
R = TypeVar("R", bound=HttpResponseBase)

# One policy for the page, the text pages and the admin: nothing inline, and nothing from another host.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
SAFETY_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
}


def safety_headers(respond: Handler) -> Handler:
    return lambda request: with_safety_headers(respond(request))


def with_safety_headers(response: R) -> R:
    for name, value in SAFETY_HEADERS.items():
        response.headers[name] = value
    if settings.CONFIG.secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def public_address(respond: Handler) -> Handler:
    """A guest's cookie belongs to one host name, so players are all sent to the public one."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        public_url = settings.CONFIG.public_url
        if public_url and request.path != "/healthz":
            name, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
            if name.strip("[]") != urlsplit(public_url).hostname:
                return HttpResponseRedirect(public_url + request.get_full_path(), preserve_request=True)
        return respond(request)

    return handle


def request_limits(respond: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponseBase:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if int(request.META.get("CONTENT_LENGTH") or 0) > limit:
            return ProblemError(413, "too_large", f"a body holds at most {limit} bytes", max=limit).response()
        query, most = request.META.get("QUERY_STRING", ""), settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
        if query.count("&") >= most:
            return ProblemError(414, "too_large", f"a query holds at most {most} fields", max=most).response()
        if "\0" in request.path or "%00" in query:
            return ProblemError(422, "invalid_text", "the address holds a NUL character").response()
        response = respond(request)
        if response.status_code == 405 and request.path.startswith("/api/"):
            allowed = ", ".join(sorted(response["Allow"].split(", ")))
            response = ProblemError(405, "method_not_allowed", f"this route takes {allowed}").response()
            response["Allow"] = allowed
        return response

    return handle


def admin_sessions(respond: Any) -> Handler:
    """Only the admin pages pay for Django's sessions. Their views carry their own CSRF check."""
    with_session = respond
    for layer in (MessageMiddleware, AuthenticationMiddleware, SessionMiddleware):
        with_session = layer(with_session)
    return lambda request: (with_session if request.path.startswith("/admin/") else respond)(request)
