"""Weighs new results and races away from the path of a guess, and flags a run that is too lucky."""

from collections import defaultdict

from pegwise.rules import MODES
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.moderation import luck
from pegwise.server.moderation.models import Luck, Report
from pegwise.server.moderation.unweighed import SOURCES, Batch, next_batch
from pegwise.server.players.services import lock_players


def weigh_new_results() -> bool:
    """One batch from each source. True if more may be left."""
    batches = list(filter(None, map(next_batch, SOURCES)))
    for batch in batches:
        games = StoredGame.objects.in_bulk(batch.game_ids)
        payouts = defaultdict(list)
        for stored in filter(None, map(games.get, batch.game_ids)):
            if is_weighed(stored):
                payouts[stored.player_id].append(luck.payouts(stored.game))
        _add(batch, payouts)
    return any(batch.is_full for batch in batches)


def is_weighed(stored: StoredGame) -> bool:
    """Only where the server drew the secret: a friend's is no random draw, and can be guessed honestly."""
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
