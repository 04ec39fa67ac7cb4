"""Every failure under /api is an RFC 9457 problem with a stable `code`."""

from http import HTTPStatus
from typing import Any, Unpack

from django.http import HttpResponse, JsonResponse
from typing_extensions import TypedDict

MEDIA_TYPE = "application/problem+json"
# Python 3.13 words these differently.
_STEADY_TITLES = {413: "Request Entity Too Large", 414: "Request-URI Too Long", 422: "Unprocessable Entity"}


class Details(TypedDict, total=False):
    """What a client needs to word the problem in its own language."""

    field: str
    rule: str
    end_reason: str
    min: int
    max: int
    character: str
    suggestion: str
    game: str
    duel: str
    expected: int


class Problem(Details):
    """Why a request failed. `code` is stable; `detail` is an English sentence that may change."""

    type: str
    title: str
    status: int
    code: str
    detail: str


class ProblemError(Exception):
    """Ends the request with this problem, and rolls back its transaction."""

    def __init__(self, status: int, code: str, detail: str, **details: Unpack[Details]) -> None:
        super().__init__(detail)
        self.status, self.code, self.details = status, code, details
        self.headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}

    def response(self) -> HttpResponse:
        problem: Problem = {
            "type": "about:blank",
            "title": _title(self.status),
            "status": self.status,
            "code": self.code,
            "detail": str(self),
            **self.details,
        }
        return JsonResponse(problem, status=self.status, content_type=MEDIA_TYPE, headers=self.headers)


def busy(code: str, detail: str, *, status: int = 503, seconds: int = 2) -> ProblemError:
    """A problem that goes away by itself, with the time to wait."""
    problem = ProblemError(status, code, detail)
    problem.headers["Retry-After"] = str(seconds)
    return problem


def may_answer(*statuses: int) -> dict[str, Any]:
    """For a route's `openapi_extra`: its problems, beyond those that follow from its token and its input."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {"responses": {status: {"description": _title(status), "content": content} for status in statuses}}


def _title(status: int) -> str:
    return _STEADY_TITLES.get(status) or HTTPStatus(status).phrase
