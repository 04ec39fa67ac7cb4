"""Makes a change act once however often it is sent: its first answer is recorded as a receipt.

This is written here because the receipt must be saved in the same transaction as the change.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any, TypeVar

from django.db import IntegrityError
from django.http import HttpRequest
from ninja import Status
from pydantic_core import from_json, to_json

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches, statements
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.auth import PlayerRequest, token_of
from pegwise.server.players.models import Player
from pegwise.server.players.receipts.models import Receipt
from pegwise.server.players.services import digest

R = TypeVar("R")

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
LIFETIME = timedelta(hours=1)
# A fast hash of these would be easier to crack than the account's own.
_PASSWORDS = ("password", "new_password")


@dataclass(frozen=True, slots=True)
class Change:
    """A request that may be sent again. If it has no key, it has no receipt and records none."""

    key: str | None
    request: str
    # Its token, as a rule.
    sender: str

    def receipt(self) -> Receipt | None:
        found = self.key and statements.select_one(Receipt, "WHERE digest = %s", self._digest(self.sender))
        if found and found.request != self.request:
            detail = f"this {HEADER} came with another request: draw a new one for each"
            raise ProblemError(422, "key_reused", detail, field=HEADER)
        return found or None

    def record(self, player: Player | None, answer: str = "") -> None:
        """Call it inside the change's transaction. It fails if a copy of this request came first."""
        if self.key:
            statements.insert(self._new(self.sender, player, answer))

    def record_with_token(self, player: Player | None, token: str) -> None:
        """For a change that sets a new cookie. The cookie may arrive without the answer, so a retry may carry
        it.
        """
        if self.key:
            receipts = [self._new(sender, player, "") for sender in (self.sender, token)]
            Receipt.objects.bulk_create(receipts, ignore_conflicts=True)

    def once(self, act: Callable[[], R], repeat: Callable[[Receipt], R]) -> R:
        """`act` makes the change and records its receipt. `repeat` answers a request that already has one."""
        if not (receipt := self.receipt()):
            try:
                return act()
            except (ProblemError, IntegrityError):
                # A copy of this request has finished first.
                if not (receipt := self.receipt()):
                    raise
        return repeat(receipt)

    def _new(self, sender: str, player: Player | None, answer: str) -> Receipt:
        return Receipt(
            pk=self._digest(sender),
            request=self.request,
            player=player,
            answer=answer,
            created_at=clock.now(),
        )

    def _digest(self, sender: str) -> str:
        # Those who have no token may draw the same key, and are told apart by what they ask.
        return digest(f"{self.key}\n{sender or self.request}")


def change_of(request: HttpRequest, sender: str | None = None) -> Change:
    """`sender` stands in for the token, on a route that needs none."""
    key = request.META.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return Change(None, "", "")
    if not re.fullmatch(rf"[ -~]{{1,{LONGEST_KEY}}}", key):
        detail = f"an {HEADER} has 1 to {LONGEST_KEY} ASCII characters, such as a random UUID"
        raise ProblemError(422, "invalid_input", detail, field=HEADER, min=1, max=LONGEST_KEY)
    asked = json.dumps([request.method, request.path, _without_passwords(request.body)], sort_keys=True)
    return Change(key, digest(asked), token_of(request) if sender is None else sender)


def delete_old_receipts() -> bool:
    return batches.delete_some(Receipt.objects.filter(created_at__lte=clock.now() - LIFETIME))


def _without_passwords(body: bytes) -> object:
    # A route that reads a body refuses any but a JSON object; the others ignore it.
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body), dict):
            return {name: value for name, value in fields.items() if name not in _PASSWORDS}
    return {}


Route = Callable[..., Any]


def handles_own_retries(route: Route) -> Route:
    """For a route that is safe to repeat as it is, or that files its own receipt.

    Any other change that comes with an `Idempotency-Key` runs in one transaction with its receipt.
    """
    vars(route)["handles_own_retries"] = True
    return route


def with_receipt(route: Route) -> Route:
    """The API applies this to every route, so that none has to remember it."""

    @wraps(route)
    def at_most_once(request: PlayerRequest, **values: Any) -> Any:
        if request.method == "GET" or not (change := change_of(request)).key:
            return route(request, **values)
        return change.once(lambda: _act(change, route, request, values), _answer_on)

    return route if "handles_own_retries" in vars(route) else at_most_once


def _act(change: Change, route: Route, request: PlayerRequest, values: dict[str, Any]) -> Any:
    @transactional
    def act_and_record() -> Any:
        try:
            answer = route(request, **values)
        except ProblemError as refusal:
            # Its service has undone its own work. What it counted against a limit must stay.
            return refusal
        status, body = (answer.status_code, answer.value) if isinstance(answer, Status) else (None, answer)
        change.record(request.auth, to_json([status, body]).decode())
        return answer

    answer = act_and_record()
    if isinstance(answer, ProblemError):
        raise answer
    return answer


def _answer_on(receipt: Receipt) -> Any:
    status, body = from_json(receipt.answer)
    return Status(status, body) if status else body
