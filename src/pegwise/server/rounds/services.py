"""Starting a round, locking it, and ending it, for the apps that own rounds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Min, QuerySet

from pegwise.rules import Game, Rules
from pegwise.server.games.hooks import hooks_of
from pegwise.server.games.models import EndReason, StoredGame, columns_of
from pegwise.server.games.ownership import discard, hand_over
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import optional_write, transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players
from pegwise.server.rounds.hooks import RoundHooks
from pegwise.server.rounds.models import COUNTDOWN, Entry, Round
from pegwise.server.rounds.policy import PATIENCE, Policy

_ROUNDS_AT_ONCE = 10


def new_round(mode: str, code: str, number: int, rules: Rules, secret: str, lasts: timedelta | None) -> Round:
    """Unsaved. It starts after the count of three."""
    round = Round(mode=mode, code=code, number=number, secret=secret, **columns_of(rules))
    round.starts_at = clock.now() + COUNTDOWN
    round.ends_at = round.starts_at + lasts if lasts else None
    round.deadline = round.starts_at + (lasts or PATIENCE)
    return round


def deal(round: Round, players: Iterable[Player]) -> list[Entry]:
    """Give each of these players their game."""
    game, now = Game(round.rules, round.secret), clock.now()
    games = [StoredGame.new(player, round.mode, game, now) for player in players]
    for stored in games:
        stored.deadline = round.ends_at or round.deadline
    entries = [Entry(game=stored, round=round, player=stored.player) for stored in games]
    statements.insert(*games)
    statements.insert(*entries)
    return entries


def end(round: Round, reason: EndReason | None = None) -> None:
    if round.ended_at is None:
        policy_of(round).end(clock.now(), reason)


def end_if_over(round: Round) -> None:
    """For when a player comes or goes."""
    if round.ended_at is None and policy_of(round).is_over(clock.now()):
        end(round)


def lock(round_id: int) -> Round | None:
    """The round as it is now, locked until the transaction ends. If its time has run out, it is ended."""
    round = Round.objects.select_for_update(no_key=True).filter(pk=round_id).first()
    if round and round.is_overdue(clock.now()):
        policy_of(round).end_if_overdue(clock.now())
    elif round and round.starts_too_far_ahead(clock.now()):
        policy_of(round).follow_clock_set_back(clock.now())
    return round


def settled(round: Round) -> Round:
    """For a read. It takes no lock, and gives the same object back, unless the round's time has run out."""
    if round.is_overdue(now := clock.now()) or round.starts_too_far_ahead(now):
        with optional_write():
            return _settle(round) or round
    return round


def settle_rounds() -> bool:
    """End a few overdue rounds. True if more may be left."""
    overdue = list(Round.objects.filter(deadline__lte=clock.now()).order_by("deadline")[:_ROUNDS_AT_ONCE])
    for round in overdue:
        _settle(round)
    return len(overdue) == _ROUNDS_AT_ONCE


def next_deadline() -> datetime | None:
    first: datetime | None = Round.objects.filter(deadline__isnull=False).aggregate(at=Min("deadline"))["at"]
    return first


@dataclass
class MergePlan:
    # The guest's games.
    coming: list[StoredGame] = field(default_factory=list)
    dropped: list[StoredGame] = field(default_factory=list)
    # The account's games that it had not touched, and that give their place to the guest's.
    displaced: list[StoredGame] = field(default_factory=list)

    def carry_out(self, guest: Player, account: Player) -> None:
        discard(guest, self.dropped)
        discard(account, self.displaced)
        hand_over(guest, account, self.coming)


def plan_merge(rounds: QuerySet[Round], guest: Player, account: Player) -> MergePlan:
    """In each of these rounds, the account's game stays if it was played, or else the guest's comes.

    So the account never gets a fresh board for a secret that the guest has already tried.
    """
    entries, plan = Entry.objects.filter(round__in=rounds).select_related("game"), MergePlan()
    ours = {entry.round_id: entry.game for entry in entries.filter(player=account)}
    for entry in entries.filter(player=guest):
        rival = ours.get(entry.round_id)
        if rival and rival.is_played:
            plan.dropped.append(entry.game)
        else:
            plan.coming.append(entry.game)
            plan.displaced += filter(None, [rival])
    return plan


def shared_by(one: Player, other: Player) -> QuerySet[Round]:
    return Round.objects.filter(entries__player=one).filter(entries__player=other)


def policy_of(round: Round) -> Policy:
    hooks = hooks_of(round.mode)
    assert isinstance(hooks, RoundHooks)
    return hooks.policy(round)


@transactional
def _settle(seen: Round) -> Round | None:
    if policy_of(seen).locks_players:
        lock_players(*seen.entries.values_list("player", flat=True))
    return lock(seen.pk)
