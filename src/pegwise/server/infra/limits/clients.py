"""Which requests count as coming from one address."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Network, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest

# Some proxies forward the client's port too.
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")
_UNKNOWN = "unknown"


def address_of(request: HttpRequest) -> str:
    return counted_address(request.META.get("REMOTE_ADDR", ""))


@lru_cache(maxsize=1024)
def counted_address(text: str) -> str:
    """An IPv4 address, or an IPv6 /64, since one subscriber holds all of it."""
    if match := _WITH_PORT.fullmatch(text):
        text = match[1] or match[2]
    try:
        address = ip_address(text)
    except ValueError:
        return _UNKNOWN
    if isinstance(address, IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((int(address) >> 64 << 64, 64)))


def factor_of(address: str) -> int:
    """How many times the usual limits the host gives to what `address_of` returned."""
    crowded = settings.CONFIG.crowded_networks
    if not crowded or address == _UNKNOWN:
        return 1
    return max((factor for network, factor in crowded if network.overlaps(ip_network(address))), default=1)


def is_over_share(held: int, share: int, address: str) -> bool:
    """True if an address that already has this many of something, such as streams, may not have another."""
    return held >= share and settings.CONFIG.rate_limits and held >= share * factor_of(address)
