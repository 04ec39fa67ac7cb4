"""Races under way, and the queue. `rooms` sees to the seats and games, and a racer's row follows its game."""

from collections.abc import Iterator
from typing import Any

from pegwise.server.players.models import Player
from pegwise.server.races import leaving, queries
from pegwise.server.races.models import MODE, Racer, Waiter
from pegwise.server.rooms import rounds
from pegwise.server.rooms.models import Room, Seat


def export(player: Player) -> dict[str, Any]:
    return {"race_rooms": _exported(player)}


def merge(guest: Player, account: Player) -> None:
    """The guest's race goes on as the account's, unless it is against the account, or that is racing too."""
    # The account may be about to have a race, which would make its place a second one.
    Waiter.objects.filter(player__in=(guest, account)).delete()
    for room in _lock_under_way(guest):
        if room.seats.filter(player=account).exists():
            leaving.call_off(room, guest.pk)
        elif queries.open_race(account.pk):
            leaving.give_up(room, guest.pk)


def forget(player: Player) -> None:
    """They give up. A race that this leaves undecided has no second side to rate, and is called off."""
    for room in _lock_under_way(player):
        leaving.give_up(room, player.pk)
        leaving.call_off(room, player.pk)


def _lock_under_way(player: Player) -> list[Room]:
    seats = Seat.objects.filter(player=player, room__mode=MODE, room__status="playing").order_by("room")
    return [room for room in map(rounds.lock, seats.values_list("room", flat=True)) if room]


def _exported(player: Player) -> Iterator[dict[str, Any]]:
    ended = Racer.objects.filter(entry__seat__player=player).exclude(outcome="", called_off="")
    for game, rating, outcome, called_off in ended.order_by("entry__seat").values_list(
        "entry", "rating", "outcome", "called_off"
    ):
        yield {"game": game, "rating": rating, "outcome": outcome or None, "called_off": called_off or None}
