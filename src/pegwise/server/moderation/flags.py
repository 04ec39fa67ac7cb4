"""Weighs new results away from the path of a guess, and queues a flag for a run that is too lucky."""

from collections import defaultdict
from uuid import UUID

from pegwise.server import clock
from pegwise.server.database import statements
from pegwise.server.database.transactions import transactional
from pegwise.server.games.models import StoredGame
from pegwise.server.moderation import luck
from pegwise.server.moderation.models import Luck, LuckCursor, Report
from pegwise.server.players.services import lock_players
from pegwise.server.standings.models import Result

_BATCH = 200


def weigh_new_results(batches: int) -> None:
    for _ in range(batches):
        game_ids = _claim()
        if not game_ids:
            return
        games = StoredGame.objects.in_bulk(game_ids)
        payouts = defaultdict(list)
        for stored in filter(None, map(games.get, game_ids)):
            if is_weighed(stored):
                payouts[stored.player_id].append(luck.payouts(stored.game))
        if payouts:
            _add(payouts)


def is_weighed(stored: StoredGame) -> bool:
    """Only where the server drew the secret: a friend's is no random draw, and can be guessed honestly."""
    return not stored.offline and stored.mode != "duel-online"


def _claim() -> list[UUID]:
    """The next games, which no other process will weigh."""
    cursor = LuckCursor.objects.filter(pk=1).first() or _first_cursor()
    seen = cursor.result_id
    results = list(Result.objects.filter(pk__gt=seen).order_by("pk").values_list("pk", "game_id")[:_BATCH])
    if not results:
        return []
    cursor.result_id = results[-1][0]
    return (
        [game_id for _, game_id in results]
        if statements.update(cursor, ["result_id"], result_id=seen)
        else []
    )


@transactional
def _first_cursor() -> LuckCursor:
    return LuckCursor.objects.get_or_create(pk=1)[0]


@transactional
def _add(payouts: dict[int, list[tuple[float, ...]]]) -> None:
    known = Luck.objects.in_bulk(players := list(lock_players(*payouts)))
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
