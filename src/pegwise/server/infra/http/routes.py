"""What a route is written with: its bodies, its lane, its check of the origin, and lists in pages."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, Literal, TypeVar
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from ninja.parser import Parser
from ninja.renderers import BaseRenderer
from pydantic import AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticKnownError, from_json, to_json

from pegwise.server.infra.http.problems import ProblemError


class Input(BaseModel):
    """A request's body. Nothing is coerced, and a misspelt field is refused rather than ignored."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Output(BaseModel):
    """An answer's body. Every field is always there."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise PydanticKnownError("string_type")
    return value


def _iso_day(value: object) -> str:
    # pydantic would take a bare number for a timestamp.
    if not re.fullmatch(r"2\d{3}-\d\d-\d\d", _text(value)):
        raise ValueError("a day is written like 2027-03-28")
    return _text(value)


Day = Annotated[date, BeforeValidator(_iso_day)]
UuidText = Annotated[UUID, Field(strict=False), BeforeValidator(_text)]
InstantText = Annotated[AwareDatetime, BeforeValidator(lambda value: datetime.fromisoformat(_text(value)))]


class StrictParser(Parser):
    """Refuses what a database could not store: NUL, lone surrogates, NaN."""

    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        try:
            body = from_json(request.body, allow_inf_nan=False)
        except ValueError as error:
            raise ProblemError(422, "invalid_json", f"the body is not valid JSON: {error}") from None
        if not isinstance(body, dict):
            raise ProblemError(422, "invalid_json", "the body must be a JSON object")
        if b"\\u0000" in request.body.replace(b"\\\\", b""):
            raise ProblemError(422, "invalid_text", "the body holds a NUL character")
        return body


class Renderer(BaseRenderer):
    media_type = "application/json"

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return to_json(data)


Route = TypeVar("Route", bound=Callable[..., Any])

# The kinds of request that can take long. They share one thread, on which each address's kinds take turns.
SlowKind = Literal["passwords", "solver", "bulk data", "description", "admin"]
# On SQLite, "grouped" routes that wait together share a commit. Each runs while the database is locked, so it
# must be brief. "crowd" is for a read that a whole room asks for at once, which one thread does soonest.
LaneName = Literal[SlowKind, "grouped", "crowd"]


def lane(name: LaneName) -> Callable[[Route], Route]:
    def declare(route: Route) -> Route:
        vars(route)["lane"] = name
        return route

    return declare


def refuse_foreign_origin(request: HttpRequest) -> None:
    origin = request.META.get("HTTP_ORIGIN", "").lower()
    if not origin:
        return
    host = request.META.get("HTTP_HOST", "").lower()
    public_url = settings.CONFIG.public_url
    # With no public address, a proxy may have added TLS that the server cannot see.
    if origin not in ((public_url,) if public_url else (f"http://{host}", f"https://{host}")):
        raise ProblemError(403, "csrf", "this request comes from another site")


def anyone(request: HttpRequest) -> bool:
    """The `auth` of a route that needs no token."""
    refuse_foreign_origin(request)
    return True


M = TypeVar("M", bound=Model)

Limit = Annotated[int, Field(ge=1, le=100)]
Cursor = Annotated[str, Field(max_length=64, description="The `next` of the page before.")]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


def page(items: QuerySet[M], instant_field: str, cursor: str, limit: int) -> tuple[list[M], str | None]:
    """One page, and the cursor of the next if there is one."""
    if cursor:
        ticks, _, key = cursor.partition("_")
        try:
            instant = _EPOCH + int(ticks) * _TICK
            older = Q(**{f"{instant_field}__lt": instant}) | Q(pk__lt=key)
            items = items.filter(older, **{f"{instant_field}__lte": instant})
        except (ValueError, OverflowError, ValidationError):
            raise bad_cursor() from None
    found = list(items.order_by(f"-{instant_field}", "-pk")[: limit + 1])
    if len(found) <= limit:
        return found, None
    last = found[limit - 1]
    return found[:limit], f"{(getattr(last, instant_field) - _EPOCH) // _TICK}_{last.pk}"


def bad_cursor() -> ProblemError:
    return ProblemError(422, "invalid_input", "cursor: no page gave this", field="cursor")
