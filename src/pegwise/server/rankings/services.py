"""Keeps statistics and standings in step with results.

Each function that writes runs in the caller's transaction, on a player read by `lock_players`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from uuid import UUID

from django.db.models import QuerySet

from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.rankings import histogram, statistics
from pegwise.server.rankings.models import Result, Standing, Statistics
from pegwise.server.rankings.scores import RATING, gains


def statistics_of(player: Player) -> Statistics:
    found = statements.select(Statistics, "WHERE player_id = %s", player.pk)
    return found[0] if found else Statistics(player=player)


def record(result: Result) -> None:
    """Save a new result, and count it."""
    player = result.player
    statements.insert(result)
    totals = statistics_of(player)
    if statistics.comes_late(totals, result):
        recount(player)
    else:
        statistics.add(totals, result)
        statements.insert(totals, replacing=("player",))
    _count_on_leaderboards(player, [result], +1)


def hand_over(guest: Player, account: Player, game_ids: list[UUID]) -> None:
    """Move these games' results. The caller ends with `recount`, as streaks need a whole history."""
    results = Result.objects.filter(game_id__in=game_ids)
    if moving := list(results):
        results.update(player=account)
        _count_on_leaderboards(guest, moving, -1)
        _count_on_leaderboards(account, moving, +1)


def withdraw(player: Player, game_ids: list[UUID]) -> None:
    """Delete these games' results. The caller ends with `recount`."""
    results = Result.objects.filter(game_id__in=game_ids)
    _count_on_leaderboards(player, list(results), -1)
    results.delete()


def unrank(player: Player, game_ids: Iterable[UUID]) -> None:
    """Take these games' results off the leaderboards."""
    results = Result.objects.filter(game_id__in=game_ids)
    _count_on_leaderboards(player, list(results), -1)
    results.update(for_boards=False)


def remove_results(player: Player, game_ids: Iterable[UUID] | None = None) -> None:
    """Delete the scores of these games, or all the player's."""
    results = Result.objects.filter(player=player)
    going = results if game_ids is None else results.filter(game_id__in=game_ids)
    # Whichever reads fewer results: taking away those that go, or adding up those that stay.
    if 2 * going.count() < results.count():
        withdraw(player, list(going.values_list("game_id", flat=True)))
        recount(player)
    else:
        going.delete()
        rebuild(player)


def recount(player: Player) -> None:
    """Derive the player's statistics afresh from their results."""
    totals = statistics.summarise(player.pk)
    if totals.played:
        statements.insert(totals, replacing=("player",))
    else:
        Statistics.objects.filter(player=player).delete()


def rebuild(player: Player) -> None:
    """Derive the player's statistics and standings afresh from their results."""
    recount(player)
    _replace(list(_of(player).exclude(leaderboard=RATING)), [])
    _count_on_leaderboards(player, list(Result.objects.filter(player=player)), +1)


def update_listing(player: Player) -> None:
    """Follow a change of nickname, region or `off_boards`. The players below move up, so no gap is left."""
    old = list(_of(player).exclude(region=player.region, listed=is_listed(player)))
    _replace(old, [_standing(player, each.leaderboard, each.score, each.points) for each in old])


def place(leaderboard: str, scores: Mapping[Player, int]) -> None:
    """Set these players' scores on a leaderboard that results don't add to."""
    old = list(Standing.objects.filter(player__in=scores, leaderboard=leaderboard)) if scores else []
    _replace(old, [_standing(player, leaderboard, score, 0) for player, score in scores.items()])


def remove_from_leaderboard(player_ids: list[int], leaderboard: str) -> None:
    _replace(list(Standing.objects.filter(player__in=player_ids, leaderboard=leaderboard)), [])


def is_listed(player: Player) -> bool:
    return bool(player.nickname) and not player.off_boards


def _of(player: Player) -> QuerySet[Standing]:
    return Standing.objects.filter(player=player)


def _count_on_leaderboards(player: Player, results: list[Result], sign: int) -> None:
    """Add these results to the player's standings, or with -1 take them out."""
    scores: Counter[str] = Counter()
    points: Counter[str] = Counter()
    for result in results:
        for leaderboard, gain in gains(result).items():
            scores[leaderboard] += sign * gain
            points[leaderboard] += sign * result.points
    if not scores:
        return
    old = _standings_on(player, scores)
    for standing in old:
        scores[standing.leaderboard] += standing.score
        points[standing.leaderboard] += standing.points
    _replace(old, [_standing(player, name, scores[name], total) for name, total in (+points).items()])


def _standing(player: Player, leaderboard: str, score: int, points: int) -> Standing:
    return Standing(
        player=player,
        leaderboard=leaderboard,
        score=score,
        points=points,
        region=player.region,
        listed=is_listed(player),
    )


def _replace(old: list[Standing], new: list[Standing]) -> None:
    kept = {standing.leaderboard for standing in new}
    if gone := [standing.pk for standing in old if standing.leaderboard not in kept]:
        Standing.objects.filter(pk__in=gone).delete()
    statements.insert(*new, replacing=("player", "leaderboard"))
    histogram.replace(old, new)


def _standings_on(player: Player, leaderboards: Collection[str]) -> list[Standing]:
    clause = f"WHERE player_id = %s AND board IN ({', '.join(['%s'] * len(leaderboards))})"
    return statements.select(Standing, clause, player.pk, *leaderboards)
