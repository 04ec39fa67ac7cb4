"""The server connects to an address that a player gave, so only browsers' push services will do."""

import re
from fnmatch import fnmatchcase

from django.conf import settings

# Narrower than a URL, so that no HTTP client can read another host in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]{1,253}(?::[0-9]{1,5})?)/[!-\[\]-~]*")


def service_of(endpoint: str) -> str | None:
    """Its origin, if that is on the host's list."""
    found = _ENDPOINT.fullmatch(endpoint)
    if found and any(fnmatchcase(found[1], listed) for listed in settings.CONFIG.push_services):
        return found[1]
    return None
