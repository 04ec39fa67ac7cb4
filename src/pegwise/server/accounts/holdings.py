"""Everything held about a player. An app that stores something adds its `holding` module to HOLDINGS."""

from typing import Any, Protocol

from pegwise.server.dailies import holding as dailies
from pegwise.server.duels import holding as duels
from pegwise.server.games import holding as games
from pegwise.server.games.services import settle_overdue
from pegwise.server.groups import holding as groups
from pegwise.server.moderation import holding as moderation
from pegwise.server.passes import holding as passes
from pegwise.server.players import holding as players
from pegwise.server.players.models import Player
from pegwise.server.standings import holding as standings
from pegwise.server.standings.services import relist

# Raised when a key of the export goes, or changes its meaning. A new key does not raise it.
EXPORT_VERSION = 1


class Holding(Protocol):
    def export(self, player: Player) -> dict[str, Any]:
        """This app's keys of the export."""

    def merge(self, guest: Player, account: Player) -> None:
        """Give the account what it keeps of the guest's. The guest is then forgotten, with what is left."""

    def forget(self, player: Player) -> None:
        """Undo whatever the deletion of the player's row would leave wrong."""


# From the top layer down, so that each app still finds what it built on.
HOLDINGS: tuple[Holding, ...] = (moderation, duels, dailies, games, standings, groups, passes, players)


def export(player: Player) -> dict[str, Any]:
    settle_overdue(player)
    return {key: value for holding in reversed(HOLDINGS) for key, value in holding.export(player).items()}


def merge(guest: Player, account: Player) -> None:
    """Both players are locked."""
    settle_overdue(guest)
    settle_overdue(account)
    for holding in HOLDINGS:
        holding.merge(guest, account)
    forget(guest)
    relist(account)


def forget(player: Player) -> None:
    """The player is locked."""
    for holding in HOLDINGS:
        holding.forget(player)
    player.delete()
