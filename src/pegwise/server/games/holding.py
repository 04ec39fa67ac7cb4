from datetime import datetime
from typing import Any

from django.db.models import Q

from pegwise.server.games.models import StoredGame
from pegwise.server.games.schemas import present
from pegwise.server.games.umpires import UMPIRES
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    games = StoredGame.objects.filter(player=player).order_by("started_at", "pk")
    return {"games": [present(stored).model_dump() for stored in games.iterator()]}


def merge(guest: Player, account: Player) -> None:
    """Of two dailies for one day the first started counts; of two other open games, the account's stays."""
    theirs, ours = (StoredGame.objects.filter(player=player) for player in (guest, account))
    for stored in theirs.filter(~Q(mode="duel-online"), finished_at=None):
        rival = ours.filter(mode=stored.mode, finished_at=None).first()
        if rival and (stored.day is None or stored.day != rival.day):
            _discard(stored)
    for stored in theirs.filter(day__isnull=False):
        if rival := ours.filter(mode=stored.mode, day=stored.day).first():
            _discard(rival if _precedence(stored) < _precedence(rival) else stored)
    theirs.update(player=account)


def forget(player: Player) -> None:
    StoredGame.objects.filter(player=player).delete()


def _precedence(daily: StoredGame) -> tuple[bool, datetime]:
    """Looking at a daily starts it, so one that was only looked at comes after any that was played."""
    return not (daily.guesses or daily.finished_at), daily.started_at


def _discard(stored: StoredGame) -> None:
    UMPIRES[stored.mode].discard(stored)
