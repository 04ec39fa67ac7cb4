"""Forwarded headers count only when a proxy that the host has named sends them."""

import logging
from collections.abc import Mapping
from functools import cache
from ipaddress import IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from pegwise.server.infra.http.middleware import Handler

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
