"""A set's games are exported and deleted with all other games."""

from typing import Any

from django.db.models import F, QuerySet

from pegwise.server.players.models import Player
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import Round
from pegwise.server.sets.models import CUP, Assignee, Placing


def export(player: Player) -> dict[str, Any]:
    placings = Placing.objects.filter(player=player).order_by("set__due")
    assigned = Assignee.objects.filter(player=player).order_by("set__due")
    return {
        "cups": list(placings.values("set", "rank", "tries", due=F("set__due"))),
        "homework": list(assigned.values("set", due=F("set__due"))),
    }


def shared_rounds(guest: Player, account: Player) -> QuerySet[Round]:
    """Only cups: a pupil is never merged."""
    return rounds.shared_by(guest, account).filter(mode=CUP)


def merge(guest: Player, account: Player) -> None:
    rounds.plan_merge(shared_rounds(guest, account), guest, account).carry_out(guest, account)
    placed = Placing.objects.filter(player=account).values("set")
    Placing.objects.filter(player=guest).exclude(set__in=placed).update(player=account)
