"""Checks new results and races for luck, apart from any guess, and flags a run that is too lucky.

PostgreSQL gives an id at the insert but shows it at the commit, so a result can appear behind the cursor. The
cursor therefore keeps the runs of ids that it passed without seeing, and looks at them again each time.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_
from uuid import UUID

from django.db.models import Q

from pegwise.rules import MODES
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.moderation import luck
from pegwise.server.moderation.models import Luck, LuckCursor, Report
from pegwise.server.players.services import lock_players
from pegwise.server.rankings.models import Result
from pegwise.server.rankings.ratings.models import Side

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


def check_luck_of_new_results() -> bool:
    """One batch from each source. True if more may be left."""
    batches = list(filter(None, map(next_batch, SOURCES)))
    for batch in batches:
        games = StoredGame.objects.in_bulk(batch.game_ids)
        payouts = defaultdict(list)
        for stored in filter(None, map(games.get, batch.game_ids)):
            if counts_for_luck(stored):
                payouts[stored.player_id].append(luck.payouts(stored.game))
        _add(batch, payouts)
    return any(batch.is_full for batch in batches)


def counts_for_luck(stored: StoredGame) -> bool:
    """Only where the server drew the secret: a friend's secret isn't random, and can be guessed honestly."""
    return not stored.offline and MODES[stored.mode].secret_from == "draw"


@transactional
def _add(batch: Batch, payouts: dict[int, list[tuple[float, ...]]]) -> None:
    players = list(lock_players(*payouts)) if payouts else []
    if not batch.claim():
        return
    known = Luck.objects.in_bulk(players)
    records = [known.get(pk) or Luck(player_id=pk, games=0, odds=luck.NO_ODDS) for pk in players]
    for record in records:
        for payout in payouts[record.pk]:
            record.odds = luck.odds_after(record.odds, record.games, payout)
            record.games += 1
            if sum(record.odds) >= luck.FLAG_AT:
                _flag(record)
    Luck.objects.bulk_create(
        records, update_conflicts=True, unique_fields=["player"], update_fields=["games", "odds"]
    )


def _flag(record: Luck) -> None:
    """The odds start again, so that a flag that was closed comes back only on new evidence."""
    text = f"Fewer than 1 honest player in {luck.FLAG_AT:,} is ever this lucky, however well they play."
    flag = {"kind": Report.Topic.LUCK, "player_id": record.pk, "closed_by": None}
    if not Report.objects.filter(**flag).exists():
        Report.objects.create(**flag, text=text, created_at=clock.now())
    record.odds = luck.NO_ODDS
