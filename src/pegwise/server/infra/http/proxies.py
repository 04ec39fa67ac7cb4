"""Forwarded headers count only when a proxy that the host has named sends them."""

from ipaddress import IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from pegwise.server.infra.http.middleware import Handler


def forwarded_headers(respond: Handler) -> Handler:
    """After this, REMOTE_ADDR, the Host header and the scheme are the client's."""

    def handle(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if settings.CONFIG.trusted_proxies and _trusted(meta.get("REMOTE_ADDR", "")):
            # Each proxy appends its peer, so only the end of the list can be believed.
            hops = meta.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
            while hops and _trusted(meta["REMOTE_ADDR"]):
                meta["REMOTE_ADDR"] = hops.pop()
            if host := meta.get("HTTP_X_FORWARDED_HOST"):
                meta["HTTP_HOST"] = host.split(",")[-1].strip()
            if meta.get("HTTP_X_FORWARDED_PROTO") == "https":
                meta["wsgi.url_scheme"] = "https"
        return respond(request)

    return handle


def _trusted(text: str) -> bool:
    try:
        address = ip_address(text)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return any(address in network for network in settings.CONFIG.trusted_proxies)
