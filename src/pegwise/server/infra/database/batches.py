"""Long work on one player goes in batches, so that neither a lock nor memory grows with their history."""

from collections.abc import Iterator
from typing import Any, TypeVar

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


def delete_some(items: QuerySet[Any]) -> bool:
    """Delete one batch of these. True if more may be left. With none to delete, nothing is written."""
    if ids := list(items.values_list("pk", flat=True)[:SIZE]):
        items.filter(pk__in=ids).delete()
    return len(ids) == SIZE


def update_some(items: QuerySet[Any], **values: object) -> bool:
    """Update one batch of these, which must then leave the set. True if more may be left."""
    ids = list(items.values_list("pk", flat=True)[:SIZE])
    return items.filter(pk__in=ids).update(**values) == SIZE
