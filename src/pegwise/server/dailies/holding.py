"""A player's dailies are games, which `games.holding` exports and merges."""

from typing import Any

from pegwise.server.dailies.services import count
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    return {}


def merge(guest: Player, account: Player) -> None:
    pass


def forget(player: Player) -> None:
    count(StoredGame.objects.filter(player=player, day__isnull=False), -1)
