from dataclasses import replace
from datetime import datetime

from pegwise.server.games.hooks import RoundEnd
from pegwise.server.games.models import EndReason, StoredGame
from pegwise.server.infra.database.transactions import optional_write
from pegwise.server.players.services import lock_players
from pegwise.server.races import judging, leaving, presenting
from pegwise.server.races.models import Racer
from pegwise.server.races.track import Track
from pegwise.server.rooms import queries
from pegwise.server.rooms.formats import Format, View
from pegwise.server.rooms.models import Room, Seat


class RaceFormat(Format):
    hosted = False
    earns_points = False

    def hold_players(self, room: Room) -> None:
        lock_players(*queries.player_ids(room, 2))

    def deadline(self, room: Room, now: datetime, moved: StoredGame | None = None) -> datetime:
        return judging.deadline(Track.of(room), now)

    def ended(self, room: Room, end: RoundEnd) -> RoundEnd:
        track = Track.of(room)
        judging.conclude(track, end.at)
        reason: EndReason = "out_of_time" if end.at >= track.ends_at else "decided"
        if any(racer.called_off for racer in track.racers):
            reason = "called_off"
        outcomes = {racer.pk: racer.outcome or "called_off" for racer in track.racers}
        return replace(end, reason=reason, outcomes=outcomes)

    def leave(self, room: Room, seat: Seat) -> bool:
        """They give up, and keep their seat for the result."""
        leaving.give_up(room, seat.player_id)
        return False

    def view(self, room: Room, seat: Seat | None, lines: list[queries.Line]) -> View:
        assert seat is not None
        track = Track.of(room)
        me = track.racer_of(seat.player_id)
        if not me.arrived and room.status == "playing":
            with optional_write():
                Racer.objects.filter(pk=me.pk).update(arrived=True)
        return presenting.view(track, me)
