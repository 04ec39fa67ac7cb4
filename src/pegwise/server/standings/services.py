"""Keeps statistics and standings in step with results.

Each function that writes runs in the caller's transaction, on a player read by `lock_players`.
"""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from pegwise.server.database import statements
from pegwise.server.players.models import Player
from pegwise.server.standings import boards, histogram, statistics
from pegwise.server.standings.models import Result, Standing, Statistics


def statistics_of(player: Player) -> Statistics:
    found = statements.select(Statistics, "WHERE player_id = %s", player.pk)
    return found[0] if found else Statistics(player=player)


def record(result: Result) -> None:
    """Save a new result, and count it."""
    player = result.player
    statements.insert(result)
    totals = statistics_of(player)
    if statistics.comes_late(totals, result):
        return rebuild(player)
    statistics.add(totals, result)
    statements.insert(totals, replacing=("player",))
    if names := list(boards.gains(result)):
        clause = f"WHERE player_id = %s AND board IN ({', '.join(['%s'] * len(names))})"
        old = statements.select(Standing, clause, player.pk, *names)
        _replace(old, _standings(player, old, [result]))
    return None


def remove_results(player: Player, game_ids: Iterable[UUID] | None = None) -> None:
    """Delete the scores of these games, or all the player's."""
    results = Result.objects.filter(player=player)
    if (results if game_ids is None else results.filter(game_id__in=game_ids)).delete()[0]:
        rebuild(player)


def rebuild(player: Player) -> None:
    """Derive the player's statistics and standings afresh from their results."""
    results = list(Result.objects.filter(player=player))
    if results:
        statistics.summarise(player.pk, results).save()
    else:
        Statistics.objects.filter(player=player).delete()
    _replace(list(_of(player)), _standings(player, [], results))


def relist(player: Player) -> None:
    """Follow a change of nickname, region or `off_boards`. The players below move up, so no gap is left."""
    old = list(_of(player).exclude(region=player.region, listed=is_listed(player)))
    _replace(old, _standings(player, old, []))


def is_listed(player: Player) -> bool:
    return bool(player.nickname) and not player.off_boards


def _of(player: Player) -> QuerySet[Standing]:
    return Standing.objects.filter(player=player)


def _standings(player: Player, base: list[Standing], results: list[Result]) -> list[Standing]:
    totals = {standing.board: (standing.score, standing.points) for standing in base}
    for result in results:
        for board, gain in boards.gains(result).items():
            score, points = totals.get(board, (0, 0))
            totals[board] = score + gain, points + result.points
    listed = is_listed(player)
    return [
        Standing(player=player, board=board, score=score, points=points, region=player.region, listed=listed)
        for board, (score, points) in totals.items()
    ]


def _replace(old: list[Standing], new: list[Standing]) -> None:
    kept = {standing.board for standing in new}
    if gone := [standing.pk for standing in old if standing.board not in kept]:
        Standing.objects.filter(pk__in=gone).delete()
    statements.insert(*new, replacing=("player", "board"))
    # Last, because everyone shares these rows and holds them until the commit.
    histogram.replace(old, new)
