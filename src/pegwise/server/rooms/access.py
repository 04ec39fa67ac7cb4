"""Finding a room by its code, and who may see it. No room that is found has a round past its deadline."""

from functools import partial

from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.codes import read_code
from pegwise.server.players.guessing import takes_a_code
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.rooms import playing, queries
from pegwise.server.rooms.models import Room, Seat
from pegwise.server.rooms.problems import absent


def look_up(player: Player | None, code: str) -> tuple[Room | None, Seat | None]:
    """For a read: the room, and the seat that the player has or had in it."""
    room, seat = queries.room_and_seat(read_code(code), player)
    return room and playing.settled(room), seat


def lock(player: Player, code: str) -> tuple[Room, Seat | None]:
    """The same for a change: it holds the player, and then the room."""
    lock_player(player)
    seen = queries.room_and_seat(read_code(code), player)[0]
    room = existing(seen and playing.lock(seen.pk))
    return room, queries.room_and_seat(room.code, player)[1]


def hosted(player: Player, code: str) -> Room:
    return as_host(player, existing(look_up(player, code)[0]))


def lock_hosted(player: Player, code: str) -> Room:
    return as_host(player, lock(player, code)[0])


def existing(room: Room | None) -> Room:
    if room is None or room.has_expired(clock.now()):
        raise ProblemError(404, "unknown_room", "no room has this code")
    return room


def as_host(player: Player, room: Room) -> Room:
    if room.host_id != player.pk:
        raise ProblemError(404, "not_the_host", "you are not the host of this room")
    return room


def is_inside(player: Player | None, room: Room, seat: Seat | None) -> bool:
    return player is not None and (room.host_id == player.pk or (seat is not None and seat.presence == "in"))


def require_inside(player: Player, room: Room, seat: Seat | None) -> None:
    if not is_inside(player, room, seat):
        raise absent(seat)


def knows(player: Player | None, code: str) -> bool:
    """True if the player hosts this room or has been in it, so that its code is not a guess."""
    room, seat = queries.room_and_seat(read_code(code), player)
    return player is not None and room is not None and (seat is not None or room.host_id == player.pk)


takes_a_room_code = partial(takes_a_code, unless=knows)
