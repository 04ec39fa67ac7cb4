from typing import Any

from django.forms import model_to_dict

from pegwise.server.players.models import Player
from pegwise.server.standings.models import Result, Standing
from pegwise.server.standings.services import rebuild, remove_results, statistics_of


def export(player: Player) -> dict[str, Any]:
    results = Result.objects.filter(player=player).order_by("finished_at", "pk")
    return {
        "statistics": model_to_dict(statistics_of(player), exclude=["player"]),
        "results": [model_to_dict(result, exclude=["id", "player"]) for result in results.iterator()],
        "standings": list(Standing.objects.filter(player=player).order_by("board").values("board", "points")),
    }


def merge(guest: Player, account: Player) -> None:
    Result.objects.filter(player=guest).update(player=account)
    rebuild(guest)
    rebuild(account)


def forget(player: Player) -> None:
    remove_results(player)
