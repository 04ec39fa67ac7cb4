"""Codes that people read out and type: for groups, invites, rooms, vouchers and recovery."""

import secrets
import unicodedata
from typing import Annotated, Any

from django.db.models import QuerySet
from pydantic import Field

from pegwise.server.names.checks import spells_something

# No O, 0, I or 1.
ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"

TypedCode = Annotated[str, Field(max_length=64, description="Case, spaces and dashes do not matter.")]


def new_code(length: int) -> str:
    while spells_something(code := "".join(secrets.choice(ALPHABET) for _ in range(length))):
        pass
    return code


def read_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def in_fours(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def free_code(taken: QuerySet[Any], length: int, field: str = "code") -> str:
    """A new code that none of these rows has."""
    while taken.filter(**{field: (code := new_code(length))}).exists():
        pass
    return code
