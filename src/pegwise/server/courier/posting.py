"""One request to a push service. It uses no database, so any thread can wait for it."""

from functools import cache
from typing import NamedTuple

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
        response = _connections().request(
            "POST", endpoint, body, headers=headers, timeout=urllib3.Timeout(PATIENCE_SECONDS), retries=False
        )
    except (urllib3.exceptions.HTTPError, OSError):
        return Answer(0)
    wait = response.headers.get("Retry-After", "")
    return Answer(response.status, int(wait) if wait.isdecimal() and len(wait) <= 6 else 0)


@cache
def _connections() -> urllib3.PoolManager:
    # A Python from python.org on a Mac knows no certificate of its own.
    return urllib3.PoolManager(maxsize=AT_ONCE_PER_SERVICE, ca_certs=certifi.where())
