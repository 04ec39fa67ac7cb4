"""Long work on one player goes in batches, so that neither a lock nor memory grows with their history."""

from collections.abc import Iterator
from typing import TypeVar

from django.db.models import Model, Q, QuerySet

M = TypeVar("M", bound=Model)

# Rows changed in one transaction, and rows read in one query.
SIZE = 200
READ_SIZE = 1000


def in_batches(items: QuerySet[M], field: str, size: int | None = None) -> Iterator[list[M]]:
    """By this field, which is never null. Each batch is a query of its own, so no cursor stays open."""
    left = ordered = items.order_by(field, "pk")
    while batch := list(left[: size or READ_SIZE]):
        value, key = getattr(batch[-1], field), batch[-1].pk
        yield batch
        left = ordered.filter(Q(**{f"{field}__gt": value}) | Q(pk__gt=key), **{f"{field}__gte": value})
