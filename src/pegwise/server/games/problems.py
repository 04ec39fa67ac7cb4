"""A broken rule is a problem with that rule's `code`."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from pegwise.rules import GameOverError
from pegwise.server.infra.http.problems import ProblemError


def out_of_time() -> ProblemError:
    return ProblemError(409, "game_over", "the game has ended: its time ran out", rule="out_of_time")


def answer_broken_rule(request: HttpRequest, error: Any) -> HttpResponse:
    return ProblemError(409 if isinstance(error, GameOverError) else 422, error.code, str(error)).response()
