from collections.abc import Iterator
from typing import Any

from pegwise.server.games.hooks import is_withheld
from pegwise.server.games.models import StoredGame
from pegwise.server.games.schemas import present
from pegwise.server.infra.database import batches
from pegwise.server.players.models import Player
from pegwise.server.progress.models import Summary


def export(player: Player) -> dict[str, Any]:
    return {"games": _games_with_summaries(player)}


def merge(guest: Player, account: Player) -> bool:
    return batches.update_some(Summary.objects.filter(player=guest), player=account)


def _games_with_summaries(player: Player) -> Iterator[dict[str, Any]]:
    for games in batches.in_batches(StoredGame.objects.filter(player=player), "started_at"):
        summaries = Summary.objects.in_bulk([stored.pk for stored in games])
        for stored in games:
            own = summaries.get(stored.pk) or Summary()
            missed = own.missed_row and {"row": own.missed_row, "solved": own.missed_solved}
            if not is_withheld(stored):
                yield dict(present(stored)) | {"skill": own.skill, "luck": own.luck, "missed_win": missed}
