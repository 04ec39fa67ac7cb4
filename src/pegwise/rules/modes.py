"""The modes, as data. What a mode means is in its traits, never in its name."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, get_args

from pegwise.rules.board import MAX_COLOURS, MAX_PEGS, Board, Guesses
from pegwise.rules.colours import Palette
from pegwise.rules.errors import require_between
from pegwise.rules.game import MAX_ATTEMPTS, Rules

# How a game comes about: its player asks for one, each day has one, or a duel, a room or a set deals it.
Kind = Literal["single", "daily", "duel", "room", "set"]


@dataclass(frozen=True, slots=True)
class Mode:
    """One way to play. `rules` are its defaults, and `choice` says what the player may change in them."""

    name: str
    rules: Rules
    choice: Literal["none", "repeats", "custom"]
    referee: Literal["browser", "server"]
    counts_for: Literal["nothing", "records", "points"]
    palette: Palette
    needs_pass: bool
    kind: Kind = "single"
    # Whether the secret to crack is drawn at random, or can be set by another player.
    secret_from: Literal["draw", "player"] = "draw"
    # Whether a player can have several games open at once.
    many_open: bool = False


_TABLE = (
    Mode("classic", Rules(4, 6, 10, False), "repeats", "browser", "records", "earth", False),
    Mode("expert", Rules(5, 8, 10, False), "repeats", "browser", "records", "earth", False),
    Mode("bulls-and-cows", Rules(4, 10, 12, False, "distinct"), "none", "browser", "records", "vivid", False),
    Mode("daily-code", Rules(4, 6, 10, False), "none", "server", "records", "earth", False, kind="daily"),
    Mode("solo", Rules(4, 6, 12, False), "none", "server", "points", "vivid", False),
    Mode("practice", Rules(4, 6, None, True), "none", "browser", "nothing", "vivid", False),
    Mode("first-steps", Rules(3, 4, None, False, "distinct"), "none", "browser", "nothing", "vivid", False),
    Mode("daily-challenge", Rules(4, 6, 8, True), "none", "server", "points", "vivid", True, kind="daily"),
    Mode("custom", Rules(4, 6, 10, True), "custom", "server", "points", "vivid", True),
    Mode("duel-computer", Rules(4, 6, 10, True), "none", "server", "points", "vivid", True, kind="duel"),
    Mode(
        "duel-online",
        Rules(4, 6, 10, True),
        "custom",
        "server",
        "points",
        "vivid",
        True,
        kind="duel",
        secret_from="player",
        many_open=True,
    ),
    Mode(
        "duel-local",
        Rules(4, 6, 10, True),
        "custom",
        "browser",
        "nothing",
        "vivid",
        True,
        kind="duel",
        secret_from="player",
    ),
    # Only hosting needs the Pass. Its points count in the room's standings, and nowhere else.
    Mode(
        "room",
        Rules(4, 6, 10, True),
        "custom",
        "server",
        "nothing",
        "vivid",
        False,
        kind="room",
        secret_from="player",
        many_open=True,
    ),
    # It moves a rating, and earns no points.
    Mode("race", Rules(4, 6, 10, True), "none", "server", "nothing", "vivid", True, kind="room"),
    Mode("cup", Rules(4, 6, 10, True), "none", "server", "nothing", "vivid", False, "set", many_open=True),
    Mode(
        "homework",
        Rules(4, 6, 10, True),
        "custom",
        "server",
        "nothing",
        "vivid",
        False,
        "set",
        many_open=True,
    ),
)

MODES: Mapping[str, Mode] = MappingProxyType({mode.name: mode for mode in _TABLE})


# The boards that people know by name.
PRESETS: Mapping[str, Board] = MappingProxyType(
    {
        "children": Board(3, 6),
        "standard": Board(4, 6),
        "blanks": Board(4, 7),
        "super": Board(5, 8),
        "super-blanks": Board(5, 9),
        "giant": Board(6, 10),
        "bulls-and-cows": Board(4, 10, False, "distinct"),
        "lock": Board(3, 10),
    }
)


def modes_with(**traits: object) -> tuple[str, ...]:
    """The names of the modes that have all these traits, kind by kind."""
    found = [mode for mode in _TABLE if all(getattr(mode, trait) == traits[trait] for trait in traits)]
    return tuple(mode.name for kind in get_args(Kind) for mode in found if mode.kind == kind)


def custom_rules(pegs: int, colours: int, attempts: int, repeats: bool, guesses: Guesses = "any") -> Rules:
    """Rules within what Custom offers: 3 to 6 pegs, 4 to 10 colours, 1 to 30 attempts."""
    require_between("pegs", pegs, 3, MAX_PEGS)
    require_between("colours", colours, 4, MAX_COLOURS)
    require_between("attempts", attempts, 1, MAX_ATTEMPTS)
    return Rules(pegs, colours, attempts, repeats, guesses)
