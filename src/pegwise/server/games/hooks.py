"""What a kind of mode adds to a plain game.

A hook may write its own app's tables. It changes no game and no result, and calls no service of this app: it
returns what must change. Those that write are called in a transaction that holds the games' players.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import Self
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from pegwise.rules import MODES, Game, Rules, points
from pegwise.rules.modes import Kind
from pegwise.server.games.models import EndReason, StoredGame
from pegwise.server.players.models import Player

# By game. None stops its clock, and is all that a game which has ended can have.
Deadlines = Mapping[UUID, datetime | None]


@dataclass(frozen=True, slots=True)
class Award:
    """What a game earns. Where its mode counts for points, it becomes a result."""

    game_id: UUID
    points: int
    at: datetime
    # For one side of a duel.
    outcome: str = ""
    hard_computer: bool = False
    ranked: bool = True

    @classmethod
    def usual(cls, ended: StoredGame) -> Self:
        assert ended.finished_at is not None
        scored = MODES[ended.mode].counts_for == "points"
        return cls(ended.pk, points(ended.game) if scored else 0, ended.finished_at)


@dataclass(frozen=True, slots=True)
class RoundEnd:
    """What the end of a round does to its games. `moves.end_round` applies it."""

    at: datetime
    reason: EndReason
    unfinished: Sequence[UUID]
    # By game, for a race.
    outcomes: Mapping[UUID, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class AfterMove:
    # For the game that moved, and for its rivals.
    awards: Sequence[Award] = ()
    deadlines: Deadlines = field(default_factory=dict)
    round_end: RoundEnd | None = None


@dataclass(frozen=True, slots=True)
class AfterMerge:
    # The guest's games whose points leave the leaderboards.
    unranked: Sequence[UUID] = ()
    deadlines: Deadlines = field(default_factory=dict)


class Hooks:
    """Those of a single game. Each other kind overrides what it needs."""

    # When false, `moved` hears only of the last move, and the others are one write with no transaction.
    watches_every_move = False
    # SQL that selects the other players to whom the end of a row of `games_game` shows.
    watchers: str | None = None

    def deal(self, player: Player, mode: str, rules: Rules, now: datetime) -> StoredGame:
        """The game for a player who has none open in this mode: a new one, unsaved, or one that they had."""
        return StoredGame.new(player, mode, Game.start(rules), now)

    def rivals(self, stored: StoredGame) -> list[StoredGame]:
        """The games that are judged with this one, as they are now. A kind with any watches every move."""
        return []

    def hold(self, stored: StoredGame) -> None:
        """Lock what it shares with too many games to hold their players. It comes before any game's lock."""

    def moved(self, stored: StoredGame, now: datetime) -> AfterMove:
        """The move is saved, and any rival that was overdue has timed out. A problem undoes the move."""
        return AfterMove([Award.usual(stored)])

    def withholds(self, ended: StoredGame) -> bool:
        """Whether its secret, and its place in the history and the export, must wait for other players."""
        return False

    def withheld(self, player: Player) -> list[StoredGame]:
        """The player's games that it `withholds`."""
        return []

    def true_deadline(self, overdue: StoredGame) -> datetime | None:
        """It is later than the game's own where another player's move has put it back."""
        return overdue.deadline

    def forgets(self, overdue: StoredGame) -> bool:
        """Whether this game is deleted at its deadline, rather than timed out."""
        return False

    def forgot(self, player: Player, game_id: UUID) -> bool:
        """Whether this id, which no game has, is that of one of the player's that was deleted so."""
        return False

    def merging(self, guest: Player, account: Player, games: list[StoredGame]) -> AfterMerge:
        """These games of the guest's are about to be the account's."""
        return AfterMerge()

    def discarding(self, player: Player, games: list[StoredGame]) -> Deadlines:
        """These games of the player's are about to be deleted."""
        return {}


@cache
def hooks_by_kind() -> Mapping[Kind, Hooks]:
    table: Mapping[Kind, Hooks] = import_string(settings.MODE_HOOKS)
    return table


def hooks_of(mode: str) -> Hooks:
    return hooks_by_kind()[MODES[mode].kind]


def is_withheld(stored: StoredGame) -> bool:
    return stored.status != "playing" and hooks_of(stored.mode).withholds(stored)
