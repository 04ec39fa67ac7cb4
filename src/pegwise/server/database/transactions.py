"""One service call, one transaction."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.db import OperationalError, connection, transaction

P = ParamSpec("P")
R = TypeVar("R")

_DEADLOCK = "40P01"
_RETRIES = 3


def transactional(function: Callable[P, R]) -> Callable[P, R]:
    """Run in the caller's transaction, or else in a new one that starts again if PostgreSQL finds a deadlock.

    So the function must read what it changes once it holds its locks, and leave its arguments as they are.
    """

    @wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        retries = 0 if connection.in_atomic_block else _RETRIES
        while True:
            try:
                with transaction.atomic():
                    return function(*args, **kwargs)
            except OperationalError as error:
                if not retries or getattr(error.__cause__, "sqlstate", None) != _DEADLOCK:
                    raise
                retries -= 1

    return run
