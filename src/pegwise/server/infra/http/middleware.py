"""What happens to every request before and after its route."""

import logging
from collections.abc import Callable, Mapping
from functools import cache
from ipaddress import IPv6Address, ip_address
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
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
# The embed alone may be framed. It reads no cookie and calls no API, so a page round it has nothing to gain.
EMBED_HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; connect-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
SAFETY_HEADERS = EMBED_HEADERS | {
    "Content-Security-Policy": f"{_POLICY}; frame-ancestors 'none'",
    "X-Frame-Options": "DENY",
}


def safety_headers(respond: Handler) -> Handler:
    return lambda request: with_safety_headers(respond(request))


def with_safety_headers(response: R) -> R:
    for name, value in SAFETY_HEADERS.items():
        response.headers[name] = value
    # JSON loads nothing, and a first visit gets several such answers, each smaller than its headers.
    if response.headers.get("Content-Type", "").startswith(("application/json", "application/problem+json")):
        response.headers["Content-Security-Policy"] = "default-src 'none'; frame-ancestors 'none'"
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


logger = logging.getLogger(__name__)


def forwarded_headers(respond: Handler) -> Handler:
    """After this, REMOTE_ADDR, the Host header and the scheme are the client's."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if _trusted(meta.get("REMOTE_ADDR", "")):
            meta["REMOTE_ADDR"] = client_address(meta)
            if host := meta.get("HTTP_X_FORWARDED_HOST"):
                meta["HTTP_HOST"] = host.split(",")[-1].strip()
            if meta.get("HTTP_X_FORWARDED_PROTO") == "https":
                meta["wsgi.url_scheme"] = "https"
        elif "HTTP_X_FORWARDED_FOR" in meta:
            _warn_of_unlisted_proxy()
        return respond(request)

    return handle


def client_address(environ: Mapping[str, Any]) -> str:
    """Each proxy appends its peer to X-Forwarded-For, so only the end of that list can be believed."""
    address: str = environ.get("REMOTE_ADDR", "")
    hops = environ.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
    while hops and _trusted(address):
        address = hops.pop()
    return address


@cache
def _warn_of_unlisted_proxy() -> None:
    """The cache makes it one line for each worker."""
    logger.warning(
        "A request came through a proxy that PEGWISE_TRUSTED_PROXIES does not list. "
        "If that proxy is yours, list its address: until then all its players share one address's limits."
    )


def _trusted(text: str) -> bool:
    if not settings.CONFIG.trusted_proxies:
        return False
    try:
        address = ip_address(text)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return any(address in network for network in settings.CONFIG.trusted_proxies)
