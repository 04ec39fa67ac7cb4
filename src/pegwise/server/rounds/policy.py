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
    """Made for one transaction, in which the round is locked. An owner overrides the first six methods."""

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
        self.round.deadline, self.round.ended_at = None, at
        statements.update(self.round, ("deadline", "ended_at"))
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
            shift = now - (last_move or round.starts_at)
            round.starts_at, round.deadline = round.starts_at + shift, round.deadline + shift
            round.ends_at = round.ends_at and round.ends_at + shift
            round.save(update_fields=["starts_at", "ends_at", "deadline"])
            games.update(last_move_at=F("last_move_at") + shift)
            self.tell_everyone()

    def _all_have_finished(self) -> bool:
        """Nobody waits for a player who has left. But if all have left, the round waits for their return."""
        if queries.is_waiting_for_someone(self.round):
            return False
        entries = self.round.entries
        return entries.filter(present=True).exists() or not entries.filter(game__status="playing").exists()
