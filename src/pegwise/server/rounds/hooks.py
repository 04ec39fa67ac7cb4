"""What a round adds to each of its games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pegwise.server.games.hooks import Award, Hooks, Locked
from pegwise.server.games.models import StoredGame
from pegwise.server.games.services import interrupted
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.rounds import queries
from pegwise.server.rounds.models import Entry
from pegwise.server.rounds.policy import Policy


@dataclass(frozen=True, kw_only=True)
class LockedRound(Locked):
    policy: Policy
    entry: Entry


@dataclass(frozen=True)
class RoundHooks(Hooks):
    mode: str
    policy: type[Policy]

    # Others see each row as it comes.
    watches_every_move = True

    def lock(self, stored: StoredGame) -> Locked:
        players = lock_players(*queries.players_in_round_of(stored)) if self.policy.locks_players else {}
        round, entry = queries.round_of(stored, lock=True)
        # With no entry, the game has just been deleted, and its move won't be saved.
        if round is None or entry is None:
            return Locked(players)
        policy = self.policy(round, players)
        policy.follow_clock_set_back(now := clock.now())
        if round.is_overdue(now):
            policy.make_up_for_outages(now)
        return LockedRound(players, policy=policy, entry=entry)

    def moved(self, stored: StoredGame, locked: Locked, now: datetime) -> Sequence[Award]:
        """It saves the game's points itself, since a round that ends counts them."""
        assert isinstance(locked, LockedRound)
        policy = locked.policy
        if not locked.entry.present:
            raise policy.refuse_absent(locked.entry)
        if policy.round.paused_at:
            raise ProblemError(409, "round_paused", "the host has paused the round")
        if now < policy.round.starts_at:
            raise ProblemError(
                409, "round_not_started", "the round has not started: wait for its `starts_at`"
            )
        if policy.round.is_overdue(now):
            raise interrupted("out_of_time")
        is_over = policy.is_over(now, stored)
        stored.points = policy.points_for(stored) if stored.finished_at else None
        # The end of the round gives 0 to every game that has no points.
        if stored.points or (stored.finished_at and not is_over):
            statements.update(stored, ("points",))
        if is_over:
            ending = policy.end(now)
            stored.outcome = ending.outcomes.get(stored.pk, "")
            if stored.status == "playing":
                stored.interrupt(ending.reason, now)
        else:
            policy.tell_of_move()
        return ()

    def handle_overdue(self, stored: StoredGame) -> bool:
        """It ends with its round, whose deadline another player's move may have put back."""
        round = queries.round_of(stored)[0]
        assert round is not None
        if not self.policy(round).end_if_overdue(clock.now()):
            StoredGame.objects.filter(pk=stored.pk).update(deadline=round.deadline)
        return True

    def withholds(self, ended: StoredGame) -> bool:
        round = None if ended.interrupted or ended.outcome else queries.round_of(ended)[0]
        return (
            round is not None and round.ended_at is None and not self.policy(round).has_run_out(clock.now())
        )

    def withheld(self, player: Player) -> list[StoredGame]:
        return list(filter(self.withholds, queries.finished_early(player, self.mode)))

    def before_merge(self, guest: Player, account: Player, games: list[StoredGame]) -> None:
        Entry.objects.filter(game__in=games).update(player=account)
