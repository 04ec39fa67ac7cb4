"""One request to a push service. It uses no database, so any thread can wait for it."""

from functools import cache
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import certifi
import urllib3

PATIENCE_SECONDS = 10.0
AT_ONCE_PER_SERVICE = 16


class Answer(NamedTuple):
    # 0 if none came.
    status: int
    retry_after: int = 0


def post(endpoint: str, headers: dict[str, str], body: bytes) -> Answer:
    try:
        # With no retries, it follows no redirect either.
        response = _connections(_proxy_for(endpoint)).request(
            "POST", endpoint, body, headers=headers, timeout=urllib3.Timeout(PATIENCE_SECONDS), retries=False
        )
    except (urllib3.exceptions.HTTPError, OSError):
        return Answer(0)
    wait = response.headers.get("Retry-After", "")
    return Answer(response.status, int(wait) if wait.isdecimal() and len(wait) <= 6 else 0)


def _proxy_for(endpoint: str) -> str | None:
    """As HTTPS_PROXY and NO_PROXY say, or the system's settings."""
    url = urlsplit(endpoint)
    return getproxies().get("https") if url.scheme == "https" and not proxy_bypass(url.netloc) else None


@cache
def _connections(proxy: str | None) -> urllib3.PoolManager:
    # A Python from python.org on a Mac knows no certificate of its own.
    options: dict[str, Any] = {"maxsize": AT_ONCE_PER_SERVICE, "ca_certs": certifi.where()}
    if proxy is None:
        return urllib3.PoolManager(**options)
    url = urllib3.util.parse_url(proxy)
    credentials = urllib3.make_headers(proxy_basic_auth=url.auth and unquote(url.auth))
    return urllib3.ProxyManager(
        url._replace(scheme=url.scheme or "http").url, proxy_headers=credentials, **options
    )
