"""How a round goes on and ends. Its owner passes in a subclass of `Policy`, through `plugins.HOOKS`."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Max

from pegwise.rules import points
from pegwise.server.games.models import EndReason, StoredGame
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.live.events import announce
from pegwise.server.rounds import queries
from pegwise.server.rounds.models import Entry, Round

# How long a round with no clock waits for a guess.
PATIENCE = timedelta(days=1)


class Ending(NamedTuple):
    reason: EndReason
    # By game, where the owner judges the games against each other.
    outcomes: Mapping[UUID, str]


class Policy:
    """Made for one transaction, in which the round is locked. An owner overrides the first seven methods."""

    # True if ending the round changes its players' own rows, such as their ratings.
    locks_players = False

    def __init__(self, round: Round, locked_players: Collection[int] = ()) -> None:
        self.round, self.locked_players = round, locked_players

    def points_for(self, ended: StoredGame) -> int:
        return points(ended.game) if ended.status == "won" else 0

    def next_deadline(self, now: datetime, moved: StoredGame | None) -> datetime:
        """When the round will end unless someone moves: `now`, if it is over. `moved` has just been saved."""
        assert self.round.deadline is not None
        if (moved is None or moved.finished_at) and self._all_have_finished():
            return now
        guessed = moved is not None and not moved.cut_short
        return now + PATIENCE if guessed and self.round.ends_at is None else self.round.deadline

    def conclude(self, at: datetime, reason: EndReason) -> Ending:
        """Called as the round ends, before its open games do."""
        return Ending(reason, {})

    def refuse_absent(self, entry: Entry) -> ProblemError:
        return ProblemError(404, "not_in_room", "you are not in this round")

    def tell_of_move(self) -> None:
        announce("room", self.round.watchers, merged=True, code=self.round.code)

    def tell_everyone(self) -> None:
        """Called when the round has ended, or its start has moved."""

    def downtime(self, start: datetime, end: datetime) -> timedelta:
        """How much of this stretch must not count against the round's clock."""
        return timedelta()

    def is_over(self, now: datetime, moved: StoredGame | None = None) -> bool:
        """To ask after a move, or a change of players. If it is not, its deadline is brought up to date."""
        deadline = self.next_deadline(now, moved)
        if now < deadline != self.round.deadline:
            self.round.deadline = deadline
            statements.update(self.round, ("deadline",))
        return deadline <= now

    def end(self, at: datetime, reason: EndReason | None = None) -> Ending:
        """With no reason given, it has ended by itself: on time, or with nobody left to wait for."""
        reason = reason or ("out_of_time" if self.round.is_overdue(at) else "decided")
        self.round.deadline, self.round.ended_at, self.round.paused_at = None, at, None
        statements.update(self.round, ("deadline", "ended_at", "paused_at"))
        ending = self.conclude(at, reason)
        queries.end_games(self.round, *ending)
        self.tell_everyone()
        return ending

    def follow_clock_set_back(self, now: datetime) -> None:
        """A round that has begun stays begun: if it now seems to lie ahead, it goes on from its last move."""
        round = self.round
        if round.deadline is None or round.starts_at <= now:
            return
        games = StoredGame.objects.filter(pk__in=round.entries.values("game"))
        last_move = games.aggregate(at=Max("last_move_at"))["at"]
        if last_move or round.starts_too_far_ahead(now):
            self.shift(now - (last_move or round.starts_at))

    def has_run_out(self, now: datetime) -> bool:
        """Whether its time is up even once outages are given back. It writes nothing."""
        return self.round.is_overdue(now) and self.round.is_overdue(now - self._time_lost(now))

    def end_if_overdue(self, now: datetime) -> bool:
        if self.round.is_overdue(now):
            self.make_up_for_outages(now)
        if is_overdue := self.round.is_overdue(now):
            self.end(self.round.deadline or now)
        return is_overdue

    def make_up_for_outages(self, now: datetime) -> None:
        if lost := self._time_lost(now):
            self.round.made_up_until = now
            self.shift(lost)

    def pause(self, now: datetime) -> None:
        """A round that is never resumed ends after a day."""
        if self.round.deadline and not self.round.paused_at:
            self.make_up_for_outages(now)
            self.round.paused_at, self.round.deadline = now, now + PATIENCE
            self.round.save(update_fields=["paused_at", "deadline"])
            self.tell_everyone()

    def resume(self, now: datetime) -> None:
        round = self.round
        if round.deadline and round.paused_at:
            pause, round.paused_at, round.made_up_until = now - round.paused_at, None, now
            round.deadline = round.ends_at or round.deadline
            self.shift(pause)

    def shift(self, by: timedelta) -> None:
        """Move the whole round in time, so that the time left and each player's time stay as they were."""
        round = self.round
        assert round.deadline is not None
        round.starts_at, round.deadline = round.starts_at + by, round.deadline + by
        round.ends_at = round.ends_at and round.ends_at + by
        round.save()
        games = StoredGame.objects.filter(pk__in=round.entries.values("game"))
        games.update(last_move_at=F("last_move_at") + by)
        games.filter(finished_at=None).update(deadline=round.deadline)
        self.tell_everyone()

    def _time_lost(self, now: datetime) -> timedelta:
        round = self.round
        is_running = round.ends_at and round.deadline and not round.paused_at
        return self.downtime(round.made_up_until or round.starts_at, now) if is_running else timedelta()

    def _all_have_finished(self) -> bool:
        """Nobody waits for a player who has left. But if all have left, the round waits for their return."""
        if queries.is_waiting_for_someone(self.round):
            return False
        entries = self.round.entries
        return entries.filter(present=True).exists() or not entries.filter(game__status="playing").exists()
