"""Checking and hashing passwords. A hash is slow on purpose, so none is made inside a transaction."""

import os
import random
import unicodedata
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Annotated

from django.contrib.auth import hashers, password_validation
from django.core.exceptions import ValidationError
from pydantic import Field

from pegwise.server.infra.http.problems import Details, ProblemError, busy
from pegwise.server.infra.limits.cpu_slots import cpu_slot
from pegwise.server.players.models import Player

PasswordText = Annotated[str, Field(max_length=256)]

_PATIENCE_SECONDS = 8.0


class CappedArgon2(hashers.Argon2PasswordHasher):
    """64 MiB and two passes on one core, as libsodium advises for signing in.

    Django's own 100 MiB would keep the last of a school of 300 waiting for over a minute.
    """

    memory_cost = 64 * 1024
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        with _hashing_slot():
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        # A hash is checked with the settings that made it, and those of release 1.0.0 start eight threads.
        with _hashing_slot(), _on_one_core() if self.decode(encoded)["parallelism"] > 1 else nullcontext():
            return super().verify(password, encoded)


def _hashing_slot() -> AbstractContextManager[None]:
    refusal = busy("unavailable", "the server is busy with other passwords; try again shortly")
    return cpu_slot("hashing", _PATIENCE_SECONDS, refusal)


@contextmanager
def _on_one_core() -> Iterator[None]:
    """For this thread and those that it starts, where the system can."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {random.choice(list(cores))})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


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
