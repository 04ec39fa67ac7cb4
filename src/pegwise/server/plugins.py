"""What modes plug into `games` and `rooms`, which find these tables through the settings."""

from pegwise.rules.modes import Kind
from pegwise.server.dailies.hooks import DailyHooks
from pegwise.server.duels.hooks import DuelHooks
from pegwise.server.games.hooks import Hooks
from pegwise.server.races.format import RaceFormat
from pegwise.server.rooms.formats import Format
from pegwise.server.rooms.hooks import RoomHooks

HOOKS: dict[Kind, Hooks] = {
    "single": Hooks(),
    "daily": DailyHooks(),
    "duel": DuelHooks(),
    "room": RoomHooks(),
}

# By mode.
ROOM_FORMATS: dict[str, Format] = {"room": Format(), "race": RaceFormat()}
