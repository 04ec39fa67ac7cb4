from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import Q, QuerySet

from pegwise.server import clock
from pegwise.server.duels import computer
from pegwise.server.duels.lists import seats_of
from pegwise.server.duels.models import ONLINE, Block, Duel, Seat
from pegwise.server.duels.schemas import present, present_block
from pegwise.server.duels.seating import RANKED_PER_DAY
from pegwise.server.duels.sides import Side, own_sides
from pegwise.server.games import services as games
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.standings.models import Result

_BATCH = 500


def export(player: Player) -> dict[str, Any]:
    blocks = Block.objects.filter(player=player).select_related("blocked").order_by("created_at")
    return {
        "duels": [
            duel.model_dump() | {"my_secret": side.seat.secret or None}
            for sides in _batches(player, seats_of(player))
            for side, duel in zip(sides, present(player, sides), strict=True)
        ],
        "blocks": [present_block(block).model_dump() for block in blocks],
    }


def merge(guest: Player, account: Player) -> None:
    """The standings are rebuilt afterwards, from the results that are left."""
    between = Duel.objects.filter(seats__player=guest).filter(seats__player=account)
    void = StoredGame.objects.filter(seat__duel__in=between)
    Result.objects.filter(game_id__in=void.values("pk")).delete()
    void.delete()
    between.delete()
    # Of two open games the guest's is discarded, which must not take back a loss.
    if (lost := computer.open_game(guest)) and lost.outcome and computer.open_game(account):
        games.resign(guest, lost.pk)
    Seat.objects.filter(player=guest).update(player=account)
    _unrank_past_the_first(account)
    _merge_blocks(guest, account)


def forget(player: Player) -> None:
    """The player quits. Each opponent keeps their duel, with the rows and without the name."""
    seats = Seat.objects.filter(player=player)
    met = Seat.objects.filter(duel__seats__player=player, player__isnull=False).exclude(player=player)
    # All at once and in order, as a deletion would otherwise meet their moves one lock at a time.
    lock_players(player.pk, *met.filter(finished=False).values_list("player", flat=True).distinct())
    games.settle_overdue(player)
    for stored in StoredGame.objects.filter(player=player, mode="duel-online", finished_at=None):
        games.resign(player, stored.pk)
    Duel.objects.filter(seats__player=player).filter(
        Q(started_at=None) | ~Q(pk__in=met.values("duel"))
    ).delete()
    for sides in _batches(player, seats):
        for side in sides:
            side.seat.guesses, side.seat.quit_at = " ".join(side.game.guesses), side.quit_at
        Seat.objects.bulk_update([side.seat for side in sides], ["guesses", "quit_at"])
    seats.update(player=None, game=None)


def _batches(player: Player, seats: QuerySet[Seat]) -> Iterator[list[Side]]:
    duels = list(seats.order_by("dated_at", "pk").values_list("duel", flat=True))
    for first in range(0, len(duels), _BATCH):
        yield own_sides(player, duels[first : first + _BATCH])


def _unrank_past_the_first(player: Player) -> None:
    """Two players' first duels of a day are now one player's."""
    seen: Counter[date] = Counter()
    seats = Seat.objects.filter(player=player, duel__opponent=ONLINE, game__isnull=False, ranked=True)
    for seat in seats.order_by("dated_at", "pk"):
        day = clock.day_of(seat.dated_at)
        seen[day] += 1
        if seen[day] > RANKED_PER_DAY:
            Seat.objects.filter(pk=seat.pk).update(ranked=False)
            Result.objects.filter(game_id__in=[seat.game_id]).update(for_boards=False)


def _merge_blocks(guest: Player, account: Player) -> None:
    """Blocks carry over both ways. Those that would be doubles stay the guest's, and go with the guest."""
    for own, other in (("player", "blocked"), ("blocked", "player")):
        known = Block.objects.filter(**{own: account}).values(other)
        moving = Block.objects.filter(**{own: guest}).exclude(**{other: account})
        moving.exclude(**{f"{other}__in": known}).update(**{own: account})
