"""The names of time zones. They come from the `tzdata` package, so that every server knows the same ones."""

from importlib.resources import files
from typing import Annotated

from pydantic import Field

from pegwise.server.infra.http.problems import ProblemError

ZoneText = Annotated[str, Field(max_length=64, examples=["America/Los_Angeles"])]

_NAMES = {name.lower(): name for name in (files("tzdata") / "zones").read_text(encoding="utf-8").split()}


def read_zone(typed: str | None) -> str:
    if name := _NAMES.get((typed or "").strip().lower()):
        return name
    detail = "time_zone must be a name like Europe/Paris"
    raise ProblemError(422, "unknown_time_zone", detail, field="time_zone")
