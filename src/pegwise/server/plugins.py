"""What each kind of mode adds to a plain game. `games` finds this table through the settings."""

from pegwise.server.dailies.hooks import DailyHooks
from pegwise.server.duels.hooks import DuelHooks
from pegwise.server.games.hooks import Hooks
from pegwise.server.races.judging import RacePolicy
from pegwise.server.rooms.playing import RoomPolicy
from pegwise.server.rounds.hooks import RoundHooks
from pegwise.server.sets.hooks import SetHooks, SetPolicy

# By a mode's name, or else by its kind.
HOOKS: dict[str, Hooks] = {
    "single": Hooks(),
    "daily": DailyHooks(),
    "duel": DuelHooks(),
    "room": RoundHooks("room", RoomPolicy),
    "race": RoundHooks("race", RacePolicy),
    "cup": SetHooks("cup", SetPolicy),
    "homework": SetHooks("homework", SetPolicy),
}
