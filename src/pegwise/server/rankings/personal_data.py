"""Results come and go with their games, which `games.personal_data` has dealt with by now."""

from typing import Any

from django.db.models import F
from django.forms import model_to_dict

from pegwise.server.infra.database.batches import in_batches
from pegwise.server.players.models import Player
from pegwise.server.rankings.models import Result, SkippedDay, Standing
from pegwise.server.rankings.scores import RATING
from pegwise.server.rankings.services import recount, remove_results, statistics_of


def export(player: Player) -> dict[str, Any]:
    standings = Standing.objects.filter(player=player).exclude(leaderboard=RATING)
    return {
        "statistics": model_to_dict(statistics_of(player), exclude=["player"]),
        "results": (
            model_to_dict(result, exclude=["id", "player"])
            for batch in in_batches(Result.objects.filter(player=player), "finished_at")
            for result in batch
        ),
        "skipped_days": list(
            SkippedDay.objects.filter(player=player).order_by("day").values("day", "travelled_at")
        ),
        "standings": list(standings.order_by("leaderboard").values("points", board=F("leaderboard"))),
    }


def merge(guest: Player, account: Player) -> None:
    known = SkippedDay.objects.filter(player=account).values("day")
    SkippedDay.objects.filter(player=guest).exclude(day__in=known).update(player=account)
    recount(account)


def forget(player: Player) -> None:
    remove_results(player)
