"""Caps the solver's work, so that guesses always find a free core."""

from contextlib import AbstractContextManager

from django.http import HttpRequest

from pegwise.server.allowances import SOLVER_MILLISECONDS
from pegwise.server.infra.http.problems import busy
from pegwise.server.infra.limits.clients import address_of
from pegwise.server.infra.limits.seats import seat
from pegwise.server.infra.limits.services import counting_milliseconds

PATIENCE_SECONDS = 3.0


def solver_seat() -> AbstractContextManager[None]:
    refusal = busy("solver_busy", "the solver is busy with other requests; try again", status=429, seconds=1)
    return seat("solver", PATIENCE_SECONDS, refusal)


def solver_work(request: HttpRequest) -> AbstractContextManager[None]:
    """Charge the block's processor time to the sender's address: one question can cost a thousand others."""
    return counting_milliseconds(SOLVER_MILLISECONDS, address_of(request), at_least=100)


def summary_work(request: HttpRequest) -> AbstractContextManager[None]:
    """Every game ends with one, so a whole school's must fit in the same share."""
    return counting_milliseconds(SOLVER_MILLISECONDS, address_of(request), at_least=10)
