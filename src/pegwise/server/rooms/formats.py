"""What a mode that is played in rooms can do its own way. The caller holds the room, except for a view."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from pegwise.server.games.hooks import RoundEnd
from pegwise.server.games.models import StoredGame
from pegwise.server.rooms import queries
from pegwise.server.rooms.models import PATIENCE, Room, Seat
from pegwise.server.rooms.race_schemas import Race


class View(NamedTuple):
    lines: list[queries.Line]
    race: Race | None = None


class Format:
    """That of a room which someone hosts."""

    # Without a host, a room is in nobody's list, and its players go by their nicknames.
    hosted = True
    earns_points = True

    def hold_players(self, room: Room) -> None:
        """Lock those whom `ended` needs. It comes before the room's lock."""

    def deadline(self, room: Room, now: datetime, moved: StoredGame | None = None) -> datetime:
        """When the round ends unless someone moves: `now`, if it is over. `moved` has just been saved."""
        assert room.deadline is not None
        if (moved is None or moved.finished_at) and _all_have_finished(room):
            return now
        return now + PATIENCE if moved and not moved.cut_short and room.seconds is None else room.deadline

    def ended(self, room: Room, end: RoundEnd) -> RoundEnd:
        """Called as the round ends, before its open games do. It can give them another reason."""
        return end

    def leave(self, room: Room, seat: Seat) -> bool:
        """A player asks to go. Whether they give up their seat."""
        return True

    def view(self, room: Room, seat: Seat | None, lines: list[queries.Line]) -> View:
        """What the player on this seat, or the host, gets of these lines."""
        return View(lines)


@cache
def formats() -> Mapping[str, Format]:
    """By mode."""
    table: Mapping[str, Format] = import_string(settings.ROOM_FORMATS)
    return table


def format_of(room: Room) -> Format:
    return formats()[room.mode]


def _all_have_finished(room: Room) -> bool:
    """Nobody waits for a player who has gone, unless all have: the round then stays open for their return."""
    if queries.is_awaited(room):
        return False
    return bool(queries.player_ids(room, 1)) or not queries.open_games(room)
