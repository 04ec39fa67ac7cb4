"""Invites, offers, blocks and refusals. A duel that has started follows its game: see `handover`."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef

from pegwise.server.duels import signals
from pegwise.server.duels.events import tell_of_invites
from pegwise.server.duels.lists import seats_of
from pegwise.server.duels.models import ONLINE_MODE, Block, ChallengeRefusal, Duel, Seat
from pegwise.server.duels.offers import takes_challenges
from pegwise.server.duels.schemas import present, present_blocks
from pegwise.server.duels.sides import own_sides
from pegwise.server.games import services as games
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player

# Each is a move, which costs far more than a row of a batch.
_RESIGNATIONS_AT_ONCE = 5


def export(player: Player) -> dict[str, Any]:
    blocks = Block.objects.filter(player=player).select_related("blocked").order_by("created_at")
    return {
        "duels": _exported(player),
        "blocks": present_blocks(list(blocks)),
        "takes_challenges": takes_challenges(player),
    }


def merge(guest: Player, account: Player) -> bool:
    duels = _next_unstarted(guest)
    between = Seat.objects.filter(duel__in=duels).values_list("duel", "player")
    Duel.objects.filter(pk__in=[duel for duel, player in between if player == account.pk]).delete()
    Seat.objects.filter(duel__in=duels, player=guest).update(player=account)
    _merge_blocks(guest, account)
    if not takes_challenges(guest):
        ChallengeRefusal.objects.get_or_create(player=account)
    return len(duels) == batches.SIZE


def forget(player: Player) -> bool:
    """The player quits, and withdraws or declines what was waiting."""
    playing = StoredGame.objects.filter(player=player, mode=ONLINE_MODE, finished_at=None)
    quitting = list(playing.values_list("pk", flat=True)[:_RESIGNATIONS_AT_ONCE])
    for game_id in quitting:
        games.resign(player, game_id)
    duels = _next_unstarted(player)
    tell_of_invites(duels)
    signals.invites_called_off.send(Duel, duel_ids=duels)
    Duel.objects.filter(pk__in=duels).delete()
    return len(quitting) == _RESIGNATIONS_AT_ONCE or len(duels) == batches.SIZE


def _exported(player: Player) -> Iterator[dict[str, Any]]:
    # An invite that is taken meanwhile gets a later date, and would come twice.
    invites: set[UUID] = set()
    # Fewer at a time than other rows, as each duel reads two seats, two games and two players.
    for seats in batches.in_batches(seats_of(player), "dated_at", batches.SIZE):
        sides = own_sides(player, [seat.duel_id for seat in seats if seat.duel_id not in invites])
        invites.update(seat.duel_id for seat in seats if seat.game_id is None)
        for side, duel in zip(sides, present(player, sides), strict=True):
            yield duel.model_dump() | {"my_secret": side.seat.secret or None}


def _next_unstarted(player: Player) -> list[UUID]:
    seats = Seat.objects.filter(player=player, finished=False, duel__started_at=None)
    return list(seats.values_list("duel", flat=True)[: batches.SIZE])


def _merge_blocks(guest: Player, account: Player) -> None:
    """Blocks carry over both ways. Those that would be doubles stay the guest's, and go with the guest."""
    for own, other in (("player", "blocked"), ("blocked", "player")):
        known = Block.objects.filter(**{own: account, other: OuterRef(other)}, room=OuterRef("room"))
        moving = Block.objects.filter(**{own: guest}).exclude(**{other: account})
        moving.exclude(Exists(known)).update(**{own: account})
