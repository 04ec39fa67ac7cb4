"""Who is told of what. A guess or an arrival must not make every phone in a large room read it again."""

from pegwise.server.infra.live.events import announce
from pegwise.server.rooms import queries
from pegwise.server.rooms.models import MAX_PLAYERS, SMALL_ROOM, Room


def tell_everyone(room: Room) -> None:
    """For a new phase. The event says enough for a page to start its count of three."""
    everyone = filter(None, [room.host_id, *queries.player_ids(room, MAX_PLAYERS)])
    starts_at = room.current and room.current.starts_at
    announce("room", everyone, code=room.code, status=room.status, round=room.round, starts_at=starts_at)


def tell_watchers(room: Room, *concerned: int, arrivals: int = 0) -> None:
    announce("room", [*watchers(room, arrivals), *concerned], merged=True, code=room.code)


def watchers(room: Room, arrivals: int = 0) -> list[int]:
    """The host; and the players too if the room is small, or was until these arrivals."""
    players = queries.player_ids(room, SMALL_ROOM + arrivals + 1)
    return [*filter(None, [room.host_id]), *(players if len(players) <= SMALL_ROOM + arrivals else ())]
