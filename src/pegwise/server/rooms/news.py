"""Who hears of what. A guess or an arrival must not make every phone of a large room ask again."""

from pegwise.server.infra.live.events import announce
from pegwise.server.rooms import queries
from pegwise.server.rooms.models import MAX_PLAYERS, SMALL_ROOM, Room

_EVENT = "room"


def tell_everyone(room: Room) -> None:
    """Of a new phase. The event says enough for a page to start its count of three."""
    everyone = [*_host(room), *queries.player_ids(room, MAX_PLAYERS)]
    announce(_EVENT, everyone, code=room.code, status=room.status, round=room.round, starts_at=room.starts_at)


def tell_watchers(room: Room, *concerned: int, arrivals: int = 0) -> None:
    """The host, these players, and all those of a room that is small, or was until these arrivals."""
    small = SMALL_ROOM + arrivals
    players = queries.player_ids(room, small + 1)
    watchers = [*_host(room), *concerned, *(players if len(players) <= small else ())]
    tell(room.code, watchers)


def tell(code: str, player_ids: list[int]) -> None:
    announce(_EVENT, player_ids, merged=True, code=code)


def _host(room: Room) -> list[int]:
    return [] if room.host_id is None else [room.host_id]
