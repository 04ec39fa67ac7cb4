"""Gives every route its receipts, so that none has to remember them."""

from collections.abc import Callable, Collection
from functools import wraps
from typing import Any

from ninja import Status
from pydantic_core import from_json, to_json

from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.receipts.models import Receipt
from pegwise.server.receipts.services import Change, change_of

Route = Callable[..., Any]


def with_receipts(exempt: Collection[str]) -> Callable[[Route], Route]:
    """For the whole API. `exempt` names the routes that see to their own retries."""

    def decorate(route: Route) -> Route:
        @wraps(route)
        def at_most_once(request: PlayerRequest, **values: Any) -> Any:
            if request.method == "GET" or not (change := change_of(request)).key:
                return route(request, **values)
            return change.once(lambda: _act(change, route, request, values), _answer_on)

        return route if route.__name__ in exempt else at_most_once

    return decorate


def _act(change: Change, route: Route, request: PlayerRequest, values: dict[str, Any]) -> Any:
    @transactional
    def act_and_file() -> Any:
        try:
            answer = route(request, **values)
        except ProblemError as refusal:
            # Its service has undone its own work. What it counted against a limit must stay.
            return refusal
        status, body = (answer.status_code, answer.value) if isinstance(answer, Status) else (None, answer)
        change.file(request.auth, to_json([status, body]).decode())
        return answer

    answer = act_and_file()
    if isinstance(answer, ProblemError):
        raise answer
    return answer


def _answer_on(receipt: Receipt) -> Any:
    status, body = from_json(receipt.answer)
    return Status(status, body) if status else body
