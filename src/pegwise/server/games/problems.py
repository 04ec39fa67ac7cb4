"""A broken rule is a problem with that rule's `code`."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from pegwise.rules import GameOverError
from pegwise.server.infra.http.problems import ProblemError

_CAUSES = {
    "out_of_time": "its time ran out",
    "ended_by_host": "the host ended the round",
    "decided": "its round was decided before you finished",
    "called_off": "it was called off",
}


def interrupted(reason: str) -> ProblemError:
    """For a move in a game that something other than its player has ended."""
    detail = f"the game has ended: {_CAUSES[reason]}"
    return ProblemError(409, "game_over", detail, rule="out_of_time", end_reason=reason)


def answer_broken_rule(request: HttpRequest, error: Any) -> HttpResponse:
    return ProblemError(409 if isinstance(error, GameOverError) else 422, error.code, str(error)).response()
