"""What goes in and out as JSON."""

import re
from datetime import date, datetime
from typing import Annotated, Any
from uuid import UUID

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
