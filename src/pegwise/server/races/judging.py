"""When a race ends, and with what result."""

from datetime import datetime
from functools import cached_property
from uuid import UUID

from pegwise.rules import Outcome
from pegwise.rules.race import Run, race_outcome
from pegwise.server.games.models import EndReason, StoredGame
from pegwise.server.infra.live.events import announce
from pegwise.server.players.services import lock_players
from pegwise.server.races import uptime
from pegwise.server.races.computer import Computer, run_at
from pegwise.server.races.models import WAIT_AFTER_NO_ROW
from pegwise.server.races.state import RaceState
from pegwise.server.rankings.ratings.services import record_race
from pegwise.server.rounds.policy import Ending, Policy


class RacePolicy(Policy):
    locks_players = True

    @cached_property
    def race(self) -> RaceState:
        return RaceState.of(self.round)

    @property
    def player_ids(self) -> list[int]:
        return [racer.player.pk for racer in self.race.racers]

    def points_for(self, ended: StoredGame) -> int:
        return 0

    def next_deadline(self, now: datetime, moved: StoredGame | None) -> datetime:
        race = self.race
        if idle := race.without_a_row:
            return now if any(race.run_of(racer).status == "lost" for racer in idle) else race.first_row_by
        runs = [race.run_of(racer) for racer in race.racers]
        if race.computer is None:
            return now if len(runs) < 2 or race_outcome(*runs) else race.ends_at
        # Nobody is kept waiting for the computer: it plays the rest of its rows at once.
        if runs[0].status != "playing":
            return now
        decisive = self._decisive_row(race.computer, runs[0])
        return race.ends_at if decisive is None else max(now, race.instant(decisive))

    def conclude(self, at: datetime, reason: EndReason) -> Ending:
        race, outcomes = self.race, {}
        if not any(racer.called_off for racer in race.racers):
            if race.without_a_row:
                self._call_off_for_no_row(at)
            else:
                outcomes = self._judge_against(race.computer) if race.computer else self._judge_people(at)
        if race.computer:
            self._stop(race.computer, at, is_decided=bool(outcomes))
        for racer in race.racers:
            if racer.called_off or race.computer:
                racer.save(update_fields=["called_off", "wait_until", "computer_rows"])
        if not outcomes:
            return Ending("called_off", {racer.pk: "called_off" for racer in race.racers})
        return Ending("out_of_time" if at >= race.ends_at else "decided", outcomes)

    def tell_of_move(self) -> None:
        announce("room", self.player_ids, merged=True, code=self.round.code)

    def tell_everyone(self) -> None:
        status, round = "finished" if self.race.has_ended else "playing", self.round
        announce("room", self.player_ids, code=round.code, status=status, round=1, starts_at=round.starts_at)

    def _call_off_for_no_row(self, at: datetime) -> None:
        """Either the time for a first row has passed, or someone gave up before sending one."""
        late = at >= self.race.first_row_by
        excused = late and uptime.downtime(self.round.starts_at, at) >= uptime.NOTICEABLE
        for racer in self.race.racers:
            if excused:
                racer.called_off = "outage"
            elif not racer.game.guesses and self.race.run_of(racer, time_is_up=late).status == "lost":
                racer.called_off = "you_sent_no_row" if late else "you_left"
                racer.wait_until = at + WAIT_AFTER_NO_ROW
            else:
                racer.called_off = "rival_sent_no_row" if late else "rival_left"

    def _judge_people(self, at: datetime) -> dict[UUID, str]:
        race = self.race
        runs = [race.run_of(racer, time_is_up=at >= race.ends_at) for racer in race.racers]
        if len(runs) < 2 or (outcome := race_outcome(*runs)) is None:
            for racer in race.racers:
                racer.called_off = "rival_left"
            return {}
        first, second = race.racers
        players = {racer.player.pk: racer.player for racer in race.racers}
        if players.keys() - self.locked_players:
            players = lock_players(*players)
        one, other = record_race(
            players[first.player.pk],
            players[second.player.pk],
            outcome,
            (first.pk, second.pk),
            at,
            "outage" if uptime.downtime(self.round.starts_at, at) >= uptime.OUTAGE else None,
        )
        return {first.pk: one.outcome, second.pk: other.outcome}

    def _judge_against(self, computer: Computer) -> dict[UUID, str]:
        [racer] = self.race.racers
        mine = self.race.run_of(racer, time_is_up=True)
        outcome = self._outcome_at(computer, mine, self.round.elapsed(self.race.ends_at))
        return {racer.pk: outcome} if outcome else {}

    def _stop(self, computer: Computer, at: datetime, *, is_decided: bool) -> None:
        """Keep the rows that the computer had played, and those that the outcome needed."""
        [racer], until = self.race.racers, self.round.elapsed(at)
        if is_decided:
            until = self._decisive_row(computer, self.race.run_of(racer, time_is_up=True), until) or until
        racer.computer_rows = [row for row in computer.rows if row[1] <= until]

    def _decisive_row(self, computer: Computer, mine: Run, after: int = 0) -> int | None:
        """The first time from `after` on at which there is an outcome, if the person sends nothing more."""
        times = [after, *(at for _, at in computer.rows if at > after)]
        return next((at for at in times if self._outcome_at(computer, mine, at)), None)

    def _outcome_at(self, computer: Computer, mine: Run, milliseconds: int) -> Outcome | None:
        return race_outcome(mine, run_at(computer, self.round.secret, milliseconds))
