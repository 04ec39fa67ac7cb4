"""Which games a merge keeps. It takes nothing from the account, but for a duel between the two."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from pegwise.server.games.models import StoredGame
from pegwise.server.games.modes import BETWEEN_TWO, MANY_OPEN
from pegwise.server.players.models import Player

# The games that can have a rival.
CONTESTABLE = Q(finished_at=None) | Q(day__isnull=False) | Q(mode__in=BETWEEN_TWO)


@dataclass
class Verdict:
    # The guest's.
    coming: list[StoredGame] = field(default_factory=list)
    dropped: list[StoredGame] = field(default_factory=list)
    # Those that come once given up: the account has the place, and dropping them would take back a loss.
    closing: list[StoredGame] = field(default_factory=list)
    # The account's: those that it only looked at and that give way, and its sides of duels with the guest.
    displaced: set[StoredGame] = field(default_factory=set)
    void: list[StoredGame] = field(default_factory=list)


def possible_rivals(games: list[StoredGame], account: Player) -> QuerySet[StoredGame]:
    """The account's games that may hold the place of one of these."""
    days = {stored.day for stored in games if stored.day}
    duels = {stored.duel for stored in games if stored.mode in BETWEEN_TWO}
    is_open = Q(finished_at=None) & ~Q(mode__in=MANY_OPEN)
    return StoredGame.objects.filter(is_open | Q(day__in=days) | Q(duel__in=duels), player=account)


def judge(games: list[StoredGame], rivals: QuerySet[StoredGame]) -> Verdict:
    """Where both want one place, the account's game stays if it was played, or else the guest's comes."""
    by_place: defaultdict[Hashable, list[StoredGame]] = defaultdict(list)
    for rival in rivals:
        for place in _places(rival):
            by_place[place].append(rival)
    verdict = Verdict()
    for stored in games:
        met = [rival for place in _places(stored) for rival in by_place[place]]
        if met and stored.mode in BETWEEN_TWO:
            verdict.dropped.append(stored)
            verdict.void += met
        elif not any(rival.is_played for rival in met):
            verdict.coming.append(stored)
            verdict.displaced.update(met)
        else:
            (verdict.closing if stored.outcome else verdict.dropped).append(stored)
    return verdict


def _places(stored: StoredGame) -> list[Hashable]:
    """What a player has only one of: a side in a duel, a daily of a day, an open game in a mode."""
    if stored.mode in BETWEEN_TWO:
        return [stored.duel]
    daily: list[Hashable] = [(stored.mode, stored.day)] if stored.day else []
    return daily if stored.finished_at or stored.mode in MANY_OPEN else [*daily, stored.mode]
