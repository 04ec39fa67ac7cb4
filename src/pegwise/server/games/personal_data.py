from pegwise.server.games import ownership
from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard, hand_over
from pegwise.server.games.services import resign
from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player


def merge(guest: Player, account: Player) -> bool:
    games = _next_batch(guest)
    plan = ownership.plan_merge(games, ownership.possible_rivals(games, account).select_for_update())
    for stored in plan.closing:
        resign(guest, stored.pk)
    discard(guest, plan.dropped)
    discard(account, [*plan.displaced, *plan.void])
    hand_over(guest, account, [*plan.coming, *plan.closing])
    return len(games) == batches.SIZE


def forget(player: Player) -> bool:
    games = _next_batch(player)
    discard(player, games)
    return len(games) == batches.SIZE


def _next_batch(player: Player) -> list[StoredGame]:
    """Open games first, locked because a guess doesn't lock its player. Then the latest finished ones."""
    games = StoredGame.objects.filter(player=player)
    playing = list(games.filter(finished_at=None).select_for_update()[: batches.SIZE])
    ended = games.filter(finished_at__isnull=False).order_by("-finished_at")
    return [*playing, *ended[: batches.SIZE - len(playing)]]
