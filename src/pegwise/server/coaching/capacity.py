"""Caps the solver's work, so that guesses always find a free core."""

from contextlib import AbstractContextManager

from pegwise.server.limits.seats import seat
from pegwise.server.web.problems import busy

PATIENCE_SECONDS = 3.0


def solver_seat() -> AbstractContextManager[None]:
    refusal = busy("solver_busy", "the solver is busy with other requests; try again", status=429, seconds=1)
    return seat("solver", PATIENCE_SECONDS, refusal)
