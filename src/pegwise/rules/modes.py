"""The modes, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from pegwise.rules.colours import Palette
from pegwise.rules.errors import require_between
from pegwise.rules.game import MAX_ATTEMPTS, Rules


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


_TABLE = (
    Mode("classic", Rules(4, 6, 10, False), "repeats", "browser", "records", "earth", False),
    Mode("expert", Rules(5, 8, 10, False), "repeats", "browser", "records", "earth", False),
    Mode("daily-code", Rules(4, 6, 10, False), "none", "server", "records", "earth", False),
    Mode("solo", Rules(4, 6, 12, False), "none", "server", "points", "vivid", False),
    Mode("practice", Rules(4, 6, None, True), "none", "browser", "nothing", "vivid", False),
    Mode("daily-challenge", Rules(4, 6, 8, True), "none", "server", "points", "vivid", True),
    Mode("custom", Rules(4, 6, 10, True), "custom", "server", "points", "vivid", True),
    Mode("duel-computer", Rules(4, 6, 10, True), "none", "server", "points", "vivid", True),
    Mode("duel-online", Rules(4, 6, 10, True), "custom", "server", "points", "vivid", True),
    Mode("duel-local", Rules(4, 6, 10, True), "custom", "browser", "nothing", "vivid", True),
)

MODES: Mapping[str, Mode] = MappingProxyType({mode.name: mode for mode in _TABLE})


def custom_rules(pegs: int, colours: int, attempts: int, repeats: bool) -> Rules:
    """Rules within what Custom offers: 4 or 5 pegs, 4 to 8 colours, 1 to 30 attempts."""
    require_between("pegs", pegs, 4, 5)
    require_between("colours", colours, 4, 8)
    require_between("attempts", attempts, 1, MAX_ATTEMPTS)
    return Rules(pegs, colours, attempts, repeats)
