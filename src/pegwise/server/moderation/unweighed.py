"""Finds the results and the races that the luck check has yet to weigh.

PostgreSQL gives an id at the insert and shows it at the commit, so a result can appear behind the cursor. The
cursor therefore keeps the runs of ids that it passed without seeing, and looks at them again each time.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_
from uuid import UUID

from django.db.models import Q

from pegwise.server.moderation.models import LuckCursor
from pegwise.server.ratings.models import Side
from pegwise.server.results.models import Result

# What is weighed, by the id of its cursor. A room's games leave neither.
SOURCES: dict[int, type[Result | Side]] = {1: Result, 2: Side}

_BATCH = 200
# Most gaps never fill: their results were rolled back or deleted. The oldest give way.
_GAPS_KEPT = 200


@dataclass(frozen=True, slots=True)
class Batch:
    game_ids: list[UUID]
    # As it stands once these are weighed.
    cursor: LuckCursor
    is_full: bool

    def claim(self) -> bool:
        """Move the cursor, in the transaction that weighs; False if another process has done so first."""
        LuckCursor.objects.get_or_create(pk=self.cursor.pk)
        unmoved = LuckCursor.objects.filter(pk=self.cursor.pk, moves=self.cursor.moves - 1)
        return bool(
            unmoved.update(result_id=self.cursor.result_id, gaps=self.cursor.gaps, moves=self.cursor.moves)
        )


def next_batch(source: int) -> Batch | None:
    cursor = LuckCursor.objects.filter(pk=source).first() or LuckCursor(pk=source)
    results = SOURCES[source].objects.values_list("pk", "game_id")
    found = dict(results.filter(pk__gt=cursor.result_id).order_by("pk")[:_BATCH])
    last = max(found, default=cursor.result_id)
    if cursor.gaps:
        found.update(results.filter(reduce(or_, (Q(pk__range=gap) for gap in cursor.gaps))))
    if not found:
        return None
    ids = sorted(found)
    gaps = list(_without([*cursor.gaps, [cursor.result_id + 1, last]], ids))[-_GAPS_KEPT:]
    moved = LuckCursor(pk=source, result_id=last, gaps=gaps, moves=cursor.moves + 1)
    return Batch([game_id for pk in ids if (game_id := found[pk])], moved, is_full=len(ids) >= _BATCH)


def _without(runs: Iterable[list[int]], ids: list[int]) -> Iterator[list[int]]:
    """What is left of each run of ids, given by its first and its last."""
    for first, last in runs:
        bounds = [first - 1, *(pk for pk in ids if first <= pk <= last), last + 1]
        yield from ([low + 1, high - 1] for low, high in pairwise(bounds) if high - low > 1)
