from typing import Any

from pegwise.server.games import merging
from pegwise.server.games.hooks import is_withheld
from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard, hand_over
from pegwise.server.games.schemas import present
from pegwise.server.games.services import resign
from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    games = batches.in_batches(StoredGame.objects.filter(player=player), "started_at")
    return {"games": (_exported(stored) for batch in games for stored in batch if not is_withheld(stored))}


def merge(guest: Player, account: Player) -> bool:
    games = _next_batch(guest)
    verdict = merging.judge(games, merging.possible_rivals(games, account).select_for_update())
    for stored in verdict.closing:
        resign(guest, stored.pk)
    discard(guest, verdict.dropped)
    discard(account, [*verdict.displaced, *verdict.void])
    hand_over(guest, account, [*verdict.coming, *verdict.closing])
    return len(games) == batches.SIZE


def forget(player: Player) -> bool:
    games = _next_batch(player)
    discard(player, games)
    return len(games) == batches.SIZE


def _exported(stored: StoredGame) -> dict[str, Any]:
    missed = stored.missed_row and {"row": stored.missed_row, "solved": bool(stored.missed_solved)}
    return dict(present(stored)) | {"skill": stored.skill, "luck": stored.luck, "missed_win": missed}


def _next_batch(player: Player) -> list[StoredGame]:
    """Open games, locked since a guess locks no player; then the latest, which are looked for first."""
    games = StoredGame.objects.filter(player=player)
    playing = list(games.filter(finished_at=None).select_for_update()[: batches.SIZE])
    ended = games.filter(finished_at__isnull=False).order_by("-finished_at")
    return [*playing, *ended[: batches.SIZE - len(playing)]]
