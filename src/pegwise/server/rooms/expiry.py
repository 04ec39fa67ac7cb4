"""Deletes the rooms whose time is up, with their names. The games are their players', and stay."""

from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import give_way, transactional
from pegwise.server.rooms.models import Room

_ROOMS_AT_ONCE = 10


def forget_expired_rooms() -> bool:
    """Delete a few. True if more may be left."""
    expired = Room.objects.filter(expires_at__lte=clock.now()).order_by("expires_at")
    batch = list(expired.values_list("pk", flat=True)[:_ROOMS_AT_ONCE])
    for room_id in batch:
        _forget(room_id)
    return len(batch) == _ROOMS_AT_ONCE


@transactional
def _forget(room_id: int) -> None:
    """One room to a transaction, as it may hold 2,000 entries. A round that has just started saves it."""
    give_way()
    if room := Room.objects.select_for_update().filter(pk=room_id, expires_at__lte=clock.now()).first():
        room.delete()
