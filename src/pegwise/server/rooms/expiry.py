"""Deletes the rooms whose time is up, with their names. The games are their players', and stay."""

from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import give_way, transactional
from pegwise.server.rooms.models import Room


def forget_expired_rooms(most: int) -> None:
    expired = Room.objects.filter(expires_at__lte=clock.now()).order_by("expires_at")
    for room_id in expired.values_list("pk", flat=True)[:most]:
        _forget(room_id)


@transactional
def _forget(room_id: int) -> None:
    """One room to a transaction, as it may hold 2,000 entries. A round that has just started saves it."""
    give_way()
    if room := Room.objects.select_for_update().filter(pk=room_id, expires_at__lte=clock.now()).first():
        room.delete()
