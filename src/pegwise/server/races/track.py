"""A race as it stands: its one or two people, and else the computer."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self, cast

from pegwise.rules import Status
from pegwise.rules.race import Run
from pegwise.server.races.models import FIRST_ROW_WITHIN, Computer, Racer
from pegwise.server.rooms.models import Room

_MILLISECOND = timedelta(milliseconds=1)


@dataclass(frozen=True)
class Track:
    room: Room
    # One only, against the computer or once the other has been deleted.
    racers: list[Racer]
    computer: Computer | None

    @classmethod
    def of(cls, room: Room) -> Self:
        seated = Racer.objects.filter(entry__seat__room=room).order_by("entry__seat")
        racers = list(seated.select_related("entry__game", "entry__seat__player"))
        return cls(room, racers, Computer.objects.filter(room=room).first() if len(racers) < 2 else None)

    @property
    def starts_at(self) -> datetime:
        return cast(datetime, self.room.starts_at)

    @property
    def ends_at(self) -> datetime:
        return cast(datetime, self.room.ends_at)

    @property
    def first_row_by(self) -> datetime:
        return self.starts_at + FIRST_ROW_WITHIN

    @property
    def without_a_row(self) -> list[Racer]:
        return [racer for racer in self.racers if not racer.game.guesses]

    def racer_of(self, player_id: int) -> Racer:
        return next(racer for racer in self.racers if racer.player.pk == player_id)

    def rival_of(self, racer: Racer) -> Racer | None:
        return next((other for other in self.racers if other != racer), None)

    def elapsed(self, at: datetime) -> int:
        return (at - self.starts_at) // _MILLISECOND

    def instant(self, milliseconds: int) -> datetime:
        return self.starts_at + milliseconds * _MILLISECOND


def run_of(racer: Racer, *, time_is_up: bool = False) -> Run:
    """Someone who can no longer guess has not cracked the code."""
    status = cast(Status, racer.game.status)
    if status == "playing" and (time_is_up or racer.player.is_under("suspend")):
        status = "lost"
    return Run(status, racer.game.tries, racer.entry.milliseconds or 0)
