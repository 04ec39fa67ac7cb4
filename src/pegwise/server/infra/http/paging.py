"""Lists in pages, newest first. A cursor names the last item seen, so new items never shift a page."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model, Q, QuerySet
from pydantic import Field

from pegwise.server.infra.http.problems import ProblemError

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
