"""A race as it stands: its round, and its one or two people."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self, cast

from pegwise.rules import Status
from pegwise.rules.race import Run
from pegwise.server.races.computer import Computer
from pegwise.server.races.models import FIRST_ROW_WITHIN, Racer
from pegwise.server.rounds.models import MILLISECOND, Round


@dataclass(frozen=True)
class RaceState:
    round: Round
    # There is only one against the computer, or once the other has been deleted.
    racers: list[Racer]

    @classmethod
    def of(cls, round: Round) -> Self:
        racers = Racer.objects.filter(entry__round=round).select_related("entry__game", "entry__player")
        return cls(round, sorted(racers, key=lambda racer: racer.player.pk))

    @property
    def computer(self) -> Computer | None:
        against = (racer for racer in self.racers if racer.computer_level)
        return next((Computer(racer.computer_level, racer.computer_rows) for racer in against), None)

    @property
    def has_ended(self) -> bool:
        return self.round.ended_at is not None

    @property
    def ends_at(self) -> datetime:
        return cast(datetime, self.round.ends_at)

    @property
    def first_row_by(self) -> datetime:
        return self.round.starts_at + FIRST_ROW_WITHIN

    @property
    def without_a_row(self) -> list[Racer]:
        return [racer for racer in self.racers if not racer.game.guesses]

    def racer_of(self, player_id: int) -> Racer:
        return next(racer for racer in self.racers if racer.player.pk == player_id)

    def rival_of(self, racer: Racer) -> Racer | None:
        return next((other for other in self.racers if other != racer), None)

    def instant(self, milliseconds: int) -> datetime:
        return self.round.starts_at + milliseconds * MILLISECOND

    def run_of(self, racer: Racer, *, time_is_up: bool = False) -> Run:
        """Someone who can no longer guess has lost."""
        game, status = racer.game, cast(Status, racer.game.status)
        if status == "playing" and (time_is_up or racer.player.is_suspended):
            status = "lost"
        return Run(status, game.tries, self.round.elapsed(game.last_move_at or self.round.starts_at))
