from typing import Any

from django.db.models import QuerySet

from pegwise.server.groups.models import Group, Membership
from pegwise.server.groups.services import release
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    groups = [
        {
            "code": membership.group.code,
            "name": membership.group.name,
            "is_owner": membership.group.owner_id == player.pk,
            "joined_at": membership.joined_at,
        }
        for membership in Membership.objects.filter(player=player).select_related("group").order_by("pk")
    ]
    return {"groups": groups}


def merge(guest: Player, account: Player) -> None:
    for group in _lock_groups_of(guest):
        if not group.memberships.filter(player=account).exists():
            group.memberships.filter(player=guest).update(player=account)
    Group.objects.filter(owner=guest).update(owner=account)


def forget(player: Player) -> None:
    for group in _lock_groups_of(player):
        release(player, group)


def _lock_groups_of(player: Player) -> QuerySet[Group]:
    joined = Membership.objects.filter(player=player).values("group")
    return Group.objects.select_for_update().filter(pk__in=joined).order_by("pk")
