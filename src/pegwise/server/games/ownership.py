"""Games that change hands or are deleted, and which ones a merge keeps. The caller has locked the players."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from pegwise.server.games.hooks import Hooks, hooks_of
from pegwise.server.games.models import MODES_BETWEEN_TWO, MODES_WITH_MANY_OPEN, StoredGame
from pegwise.server.players.models import Player
from pegwise.server.rankings import services as results


def hand_over(guest: Player, account: Player, games: Iterable[StoredGame]) -> None:
    for hooks, coming in _by_kind(games):
        ids = [stored.pk for stored in coming]
        hooks.before_merge(guest, account, coming)
        StoredGame.objects.filter(pk__in=ids).update(player=account)
        results.hand_over(guest, account, ids)


def discard(player: Player, games: Iterable[StoredGame]) -> None:
    for hooks, going in _by_kind(games):
        ids = [stored.pk for stored in going]
        hooks.before_delete(player, going)
        results.withdraw(player, ids)
        StoredGame.objects.filter(pk__in=ids).delete()


def _by_kind(games: Iterable[StoredGame]) -> Iterable[tuple[Hooks, list[StoredGame]]]:
    alike = defaultdict(list)
    for stored in games:
        alike[hooks_of(stored.mode)].append(stored)
    return alike.items()


# The games that can have a rival.
CONTESTABLE = Q(finished_at=None) | Q(day__isnull=False) | Q(mode__in=MODES_BETWEEN_TWO)


@dataclass
class MergePlan:
    # The guest's.
    coming: list[StoredGame] = field(default_factory=list)
    dropped: list[StoredGame] = field(default_factory=list)
    # Open games that conflict but are already lost. They are given up and kept, so that the loss stays.
    closing: list[StoredGame] = field(default_factory=list)
    # The account's: those that it only looked at and that give way, and its sides of duels with the guest.
    displaced: set[StoredGame] = field(default_factory=set)
    void: list[StoredGame] = field(default_factory=list)


def possible_rivals(games: list[StoredGame], account: Player) -> QuerySet[StoredGame]:
    """The account's games that may conflict with one of these."""
    days = {stored.day for stored in games if stored.day}
    duels = {stored.duel for stored in games if stored.mode in MODES_BETWEEN_TWO}
    is_open = Q(finished_at=None) & ~Q(mode__in=MODES_WITH_MANY_OPEN)
    return StoredGame.objects.filter(is_open | Q(day__in=days) | Q(duel__in=duels), player=account)


def plan_merge(games: list[StoredGame], rivals: QuerySet[StoredGame]) -> MergePlan:
    """Where two games conflict, the account's stays if it was played. Otherwise the guest's replaces it."""
    by_place: defaultdict[Hashable, list[StoredGame]] = defaultdict(list)
    for rival in rivals:
        for place in _places(rival):
            by_place[place].append(rival)
    plan = MergePlan()
    for stored in games:
        met = [rival for place in _places(stored) for rival in by_place[place]]
        if met and stored.mode in MODES_BETWEEN_TWO:
            plan.dropped.append(stored)
            plan.void += met
        elif not any(rival.is_played for rival in met):
            plan.coming.append(stored)
            plan.displaced.update(met)
        else:
            (plan.closing if stored.outcome else plan.dropped).append(stored)
    return plan


def _places(stored: StoredGame) -> list[Hashable]:
    """Two games conflict if they share any of: a duel, a day's daily, or being the open one of a mode."""
    if stored.mode in MODES_BETWEEN_TWO:
        return [stored.duel]
    daily: list[Hashable] = [(stored.mode, stored.day)] if stored.day else []
    return daily if stored.finished_at or stored.mode in MODES_WITH_MANY_OPEN else [*daily, stored.mode]
