"""Finding and filing the receipt of a request."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from django.db import IntegrityError
from django.http import HttpRequest

from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.auth import token_of
from pegwise.server.players.models import Player
from pegwise.server.players.services import digest
from pegwise.server.receipts import queries
from pegwise.server.receipts.models import Receipt

R = TypeVar("R")

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
LIFETIME = timedelta(hours=1)
# A fast hash of these would be easier to crack than the account's own.
_PASSWORDS = ("password", "new_password")


@dataclass(frozen=True, slots=True)
class Change:
    """A request that may be sent again. With no key, it has no receipt and files none."""

    key: str | None
    request: str
    # Its token, as a rule.
    sender: str

    def receipt(self) -> Receipt | None:
        found = queries.receipt(self._digest(self.sender)) if self.key else None
        if found and found.request != self.request:
            detail = f"this {HEADER} came with another request: draw a new one for each"
            raise ProblemError(422, "key_reused", detail, field=HEADER)
        return found

    def file(self, player: Player | None, answer: str = "") -> None:
        """Inside the change's transaction, which fails if a twin of this request has filed first."""
        if self.key:
            statements.insert(self._new(self.sender, player, answer))

    def file_with_token(self, player: Player | None, token: str) -> None:
        """For a change that hands the device this token, whose cookie can arrive though the rest is lost."""
        if self.key:
            receipts = [self._new(sender, player, "") for sender in (self.sender, token)]
            Receipt.objects.bulk_create(receipts, ignore_conflicts=True)

    def once(self, act: Callable[[], R], repeat: Callable[[Receipt], R]) -> R:
        """`act` makes the change and files its receipt; `repeat` answers a request that has one."""
        if not (receipt := self.receipt()):
            try:
                return act()
            except (ProblemError, IntegrityError):
                # A twin that was under way has come first.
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


def forget_old_receipts() -> None:
    old = Receipt.objects.filter(created_at__lte=clock.now() - LIFETIME)
    # Looking first keeps an idle server from writing.
    if old.exists():
        old.delete()


def _without_passwords(body: bytes) -> object:
    # A route that reads a body refuses any but a JSON object; the others ignore it.
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body), dict):
            return {name: value for name, value in fields.items() if name not in _PASSWORDS}
    return {}
