"""Puts the names that passed the check with a doubt in the moderators' queue, as reports with no sender."""

from typing import Any

from pegwise.server.groups.models import Group
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.moderation.in_rooms import locked_room
from pegwise.server.moderation.models import Report
from pegwise.server.names.checks import Kind, doubt_about
from pegwise.server.names.models import Doubt
from pegwise.server.players.services import lock_players
from pegwise.server.rooms.models import Room, Seat

_BATCH = 200


def queue_doubtful_names() -> bool:
    """True if more may be left."""
    batch = list(Doubt.objects.order_by("pk")[:_BATCH])
    for doubt in batch:
        _queue(doubt)
    return len(batch) == _BATCH


@transactional
def _queue(doubt: Doubt) -> None:
    """The name is read as it is now: it may have changed again, or the host may have allowed it."""
    if doubt.kind == "nickname":
        if player := lock_players(doubt.bearer).get(doubt.bearer):
            _report("nickname", player.nickname, player=player)
    elif doubt.kind == "seat":
        if seat := _locked_seat(doubt.bearer):
            _report("seat", seat.name, player_id=seat.player_id, room_id=seat.room_id, seat=seat)
    elif doubt.kind == "title":
        _report_title(doubt.bearer)
    elif group := Group.objects.select_for_update().filter(pk=doubt.bearer).first():
        _report("group", group.name, group=group)
    Doubt.objects.filter(pk=doubt.pk).delete()


def _report_title(room_id: int) -> None:
    """As a report on the room, which a moderator can close."""
    lock_players(*filter(None, Room.objects.filter(pk=room_id).values_list("host", flat=True)))
    if (room := locked_room(room_id)) and room.host_id:
        Report.objects.filter(kind=Report.Topic.ROOM, reporter=None, room=room, closed_by=None).delete()
        if doubt := doubt_about(room.title, "title"):
            text = f"The title “{room.title}” was accepted, but the check has a doubt: a name {doubt}."
            about = {"room": room, "player_id": room.host_id, "target": room.code}
            Report.objects.create(kind=Report.Topic.ROOM, text=text, created_at=clock.now(), **about)


def _locked_seat(seat_id: int) -> Seat | None:
    while seen := Seat.objects.filter(pk=seat_id).first():
        lock_players(seen.player_id)
        locked_room(seen.room_id)
        # A merge may have given it another player meanwhile.
        if seat := Seat.objects.filter(pk=seat_id, player=seen.player_id).first():
            return seat
    return None


def _report(kind: Kind, name: str, **bearer: Any) -> None:
    topic = Report.Topic.ROOM_NAME if kind == "seat" else kind
    raised = Report.objects.filter(kind=topic, reporter=None, **bearer)
    # One waits at most, so that nobody fills the queue by changing names.
    raised.filter(closed_by=None).exclude(target=name).delete()
    if (doubt := doubt_about(name, kind)) and not raised.filter(target=name).exists():
        text = f"This name was accepted, but the check has a doubt: a name {doubt}."
        Report.objects.create(kind=topic, target=name, text=text, created_at=clock.now(), **bearer)
