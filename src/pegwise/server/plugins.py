"""What each kind of mode plugs into `games`, which finds this table through `settings.MODE_HOOKS`."""

from pegwise.rules.modes import Kind
from pegwise.server.dailies.hooks import DailyHooks
from pegwise.server.duels.hooks import DuelHooks
from pegwise.server.games.hooks import Hooks
from pegwise.server.rooms.hooks import RoomHooks

HOOKS: dict[Kind, Hooks] = {
    "single": Hooks(),
    "daily": DailyHooks(),
    "duel": DuelHooks(),
    "room": RoomHooks(),
}
