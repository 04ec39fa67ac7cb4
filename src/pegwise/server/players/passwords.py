"""Checking and hashing passwords. A hash is slow on purpose, so none is made inside a transaction."""

import threading
import unicodedata
from typing import Annotated

from django.contrib.auth import hashers, password_validation
from django.core.exceptions import ValidationError
from pydantic import Field

from pegwise.server.players.models import Player
from pegwise.server.web.problems import Details, ProblemError

PasswordText = Annotated[str, Field(max_length=256)]

# Each hash takes 100 MiB.
_hashing = threading.BoundedSemaphore(2)


class CappedArgon2(hashers.Argon2PasswordHasher):
    def encode(self, password: str, salt: str) -> str:
        with _hashing:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _hashing:
            return super().verify(password, encoded)


def hash_new_password(password: str, nickname: str, field: str) -> str:
    try:
        password_validation.validate_password(_composed(password), Player(nickname=nickname))  # type: ignore[arg-type]
    except ValidationError as errors:
        error = errors.error_list[0]
        details = Details(field=field, rule=str(error.code).removeprefix("password_"))
        if error.params and "min_length" in error.params:
            details["min"] = error.params["min_length"]
        raise ProblemError(422, "weak_password", error.messages[0], **details) from None
    return hashers.make_password(_composed(password))


def password_fits(player: Player | None, password: str) -> bool:
    """Takes as long for a guest or for nobody as for an account."""
    encoded = player.password_hash if player and player.has_account else hashers.UNUSABLE_PASSWORD_PREFIX
    return hashers.check_password(_composed(password), encoded)


def _composed(password: str) -> str:
    # Devices differ in how they encode an accented letter.
    return unicodedata.normalize("NFKC", password)
