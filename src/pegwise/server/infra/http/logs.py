"""Log lines that name a fault without repeating what a player sent or what the database holds."""

import logging
import time
import traceback
from typing import Any

from django.http import HttpRequest

# Where a request's environment holds the name of the route that answered it. Files have none.
ROUTE = "pegwise.route"
# Its value for a request that reached no route.
REFUSED = "(refused)"


class DiscreetFormatter(logging.Formatter):
    """A traceback keeps its frames and its kinds of error. Their messages go: any can quote a value."""

    converter = staticmethod(time.gmtime)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        error, parts, seen = ei[1], [], set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            frames = "".join(traceback.format_tb(error.__traceback__))
            parts.append(f"Traceback (most recent call last):\n{frames}{_described(error)}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nThat led to:\n".join(reversed(parts))


def route_of(request: HttpRequest) -> str:
    """The address with its blanks left blank, since one may hold the code of a group or an invite."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "an unknown address"


def first_line(error: Exception) -> str:
    """What a database says went wrong. PostgreSQL quotes the row on the lines that follow."""
    return str(error).strip().partition("\n")[0]


def _described(error: BaseException) -> str:
    kind = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    # These name code and files, never data.
    return (
        f"{kind}: {error}" if isinstance(error, AttributeError | ImportError | NameError | OSError) else kind
    )
