"""Another player as the viewer knows them. Someone met in a room shows nothing but their name there."""

from collections.abc import Iterable

from pydantic import Field

from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players import profiles
from pegwise.server.players.handles import NO_ROOM, Handle, Identity, handle_of, read_handle
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player, lock_players
from pegwise.server.rooms.models import Seat as RoomSeat


class KnownPlayer(profiles.PublicProfile):
    handle: Handle
    from_room: bool = Field(description="Met in a room: nickname, avatar and region are then null.")
    room_name: str | None = Field(description="Their name in that room, for as long as it is kept.")


def people(met: Iterable[tuple[Player, int]]) -> dict[Identity, KnownPlayer]:
    """Each player comes with the room that they are known from, or `NO_ROOM`."""
    players = {Identity(player.pk, room): player for player, room in met}
    names = names_in_rooms(players)
    return {
        who: KnownPlayer(
            **(
                dict.fromkeys(profiles.PublicProfile.model_fields)
                if who.room_id
                else profiles.public_profile_of(player)
            ),
            handle=handle_of(*who),
            from_room=who.room_id != NO_ROOM,
            room_name=names.get(who),
        )
        for who, player in players.items()
    }


def person(player: Player, room: int) -> KnownPlayer:
    return people([(player, room)])[Identity(player.pk, room)]


def names_in_rooms(identities: Iterable[Identity], presences: Iterable[str] = ()) -> dict[Identity, str]:
    in_rooms = [who for who in identities if who.room_id]
    if not in_rooms:
        return {}
    players, rooms = zip(*in_rooms, strict=True)
    seats = RoomSeat.objects.filter(player__in=set(players), room__in=set(rooms))
    if presences:
        seats = seats.filter(presence__in=presences)
    return {
        Identity(player, room): name for player, room, name in seats.values_list("player", "room", "name")
    }


def lock_with(player: Player, handle: str) -> tuple[Player, Player, int]:
    """The player and the one whom the handle names, both locked; and the room that the handle is from."""
    who = read_handle(handle)
    other = lock_players(player.pk, who.player_id).get(who.player_id) if who else None
    if who is None or other is None or other.left_at:
        raise ProblemError(404, "unknown_player", "no player has this handle")
    if other == player:
        raise ProblemError(409, "own_handle", "this handle is your own")
    return lock_player(player), other, who.room_id
