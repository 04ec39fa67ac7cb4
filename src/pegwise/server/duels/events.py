"""Tells the players of an online duel that it has changed for them. An event never betrays a hidden row."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q

from pegwise.rules import visible_rows
from pegwise.server.duels.lists import shown_seats
from pegwise.server.duels.models import ONLINE, Seat
from pegwise.server.duels.sides import Side
from pegwise.server.infra import clock
from pegwise.server.infra.live.events import announce
from pegwise.server.players.handles import NO_ROOM


def tell_of_move(mover: Side) -> None:
    if mover.duel.opponent != ONLINE:
        return
    game = mover.game
    shows = game.cut_short or len(visible_rows(mover.rival.game, game)) == game.tries
    seats = (mover.seat, mover.rival.seat) if shows else (mover.seat,)
    announce("duel", [seat.player_id for seat in seats if seat.player_id], id=mover.duel.pk)


def tell_of_duels(duel_ids: Iterable[UUID]) -> None:
    """Tell the players for whom these duels are not over yet."""
    _tell(duel_ids, "duel")


def tell_of_new_profile(player_id: int) -> None:
    """Duels that began in a room are left out, since they don't show the profile."""
    seats = Seat.objects.filter(player=player_id, finished=False, duel__room=NO_ROOM)
    tell_of_duels(seats.exclude(duel__expires_at__lte=clock.now()).values_list("duel", flat=True))


def tell_of_invites(duel_ids: Iterable[UUID]) -> None:
    """An offer of a rematch also shows in the duel that it follows."""
    _tell(duel_ids, "duel", "duel__rematch_of")


def tell_of_invites_from(sender_id: int, receiver_id: int | None = None) -> None:
    """For when a sanction or a block makes this player's invites unavailable, or available again."""
    sent = Seat.objects.filter(
        Q(duel__seats__player=receiver_id) if receiver_id else Q(),
        player=sender_id,
        finished=False,
        is_creator=True,
        duel__expires_at__gt=clock.now(),
    )
    tell_of_invites(sent.values_list("duel", flat=True))


def _tell(duel_ids: Iterable[UUID], *subjects: str) -> None:
    seats = shown_seats().filter(duel__in=duel_ids, duel__opponent=ONLINE, finished=False)
    hearers = defaultdict(list)
    for player_id, *duels in seats.exclude(player=None).values_list("player", *subjects):
        for duel_id in filter(None, duels):
            hearers[duel_id].append(player_id)
    for duel_id, player_ids in hearers.items():
        announce("duel", player_ids, id=duel_id)
