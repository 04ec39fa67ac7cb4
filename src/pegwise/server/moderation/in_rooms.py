"""What a decision does in a room. The caller has locked the player concerned, and then the room.

"Play again" copies seats to a new room, so a decision on a seat follows it there.
"""

from collections.abc import Iterator

from pegwise.server.moderation.models import Action, Kind
from pegwise.server.players.models import Player
from pegwise.server.rooms import events, playing, seats
from pegwise.server.rooms.models import Room, Seat
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import Round


def locked_room(room_id: int | None) -> Room | None:
    return playing.lock(room_id) if room_id else None


def successor_of(room: Room) -> Room | None:
    return Room.objects.filter(code=room.successor, host=room.host_id, pk__gt=room.pk).first()


def rename(room: Room, seat: Seat, typed: str) -> str:
    """Gives the new name."""
    removed = seat.name
    for each_room, each in _with_later_copies(room, seat):
        # The new name may be an earlier one, or like this one: only the player is held to the list.
        earlier, each.removed_names = each.removed_names, []
        if each.name == removed:
            seats.rename(each_room, each, typed)
        each.removed_names = [name for name in (*earlier, removed) if name != each.name]
        each.save(update_fields=["removed_names"])
    return seat.name


def bar(room: Room, seat: Seat) -> None:
    for each_room, each in _with_later_copies(room, seat):
        each.barred_by_moderator = True
        each.save(update_fields=["barred_by_moderator"])
        seats.release(each_room, each, "barred")


def can_be_closed(room: Room) -> bool:
    return not (room.closed or room.successor)


def close(room: Room) -> None:
    playing.end(room, "called_off")
    room.closed, room.status, room.podium_at = True, "finished", None
    room.save()
    events.tell_everyone(room)


def undo(original: Action, room: Room) -> str:
    """Gives the name that is back, if one is."""
    if original.kind == Kind.CLOSE_ROOM:
        _reopen(room)
        return ""
    seat = room.seats.get(pk=original.seat_id or 0)
    for each_room, each in _with_later_copies(room, seat):
        if original.kind == Kind.RENAME_SEAT:
            _give_back(original, each_room, each)
        elif each.presence == "barred":
            each.barred_by_moderator = False
            each.save(update_fields=["barred_by_moderator"])
            seats.release(each_room, each, "removed")
    return seat.name if original.kind == Kind.RENAME_SEAT and seat.name == original.before else ""


def stop_waiting_for(suspended: Player) -> None:
    """A round may have had nobody else left to finish."""
    waiting = Round.objects.filter(ended_at=None, entries__player=suspended, entries__present=True)
    for round in filter(None, map(rounds.lock, waiting.order_by("pk").values_list("pk", flat=True))):
        rounds.end_if_over(round)


def _with_later_copies(room: Room, seat: Seat) -> Iterator[tuple[Room, Seat]]:
    yield room, seat
    while (seen := successor_of(room)) and (successor := playing.lock(seen.pk)):
        room = successor
        if copy := room.seats.filter(player=seat.player_id).first():
            yield room, copy


def _give_back(rename: Action, room: Room, seat: Seat) -> None:
    """Unless another name was chosen since, or someone else there has taken this one."""
    seat.removed_names = [name for name in seat.removed_names if name != rename.before]
    key = seats.key_of(rename.before)
    taken = room.seats.filter(presence="in", name_key=key).exclude(pk=seat.pk).exists()
    if seat.name == rename.after and not taken:
        seat.name, seat.name_key = rename.before, key
        events.tell_watchers(room, seat.player_id)
    seat.save()


def _reopen(room: Room) -> None:
    room.closed = False
    if room.host_id and room.round < room.rounds:
        room.status = "between" if room.round else "lobby"
    room.save()
    events.tell_everyone(room)
