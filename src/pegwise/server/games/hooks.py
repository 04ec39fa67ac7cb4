"""What a kind of mode adds to a plain game. `plugins.HOOKS` is the table of them.

A hook that writes is called inside the transaction of the move, the merge or the deletion.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Self
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from pegwise.rules import MODES, Game, Rules, points
from pegwise.server.games import queries
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players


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


@dataclass(frozen=True)
class Locked:
    """What `Hooks.lock` has locked for a move, as it then was."""

    players: Mapping[int, Player]
    rivals: Sequence[StoredGame] = ()


class Hooks:
    """Those of a game that is played alone. Each other kind overrides what it needs."""

    # When false, `moved` is called only for the last move, and the others are one write with no transaction.
    watches_every_move = False

    def deal(self, player: Player, mode: str, rules: Rules, now: datetime) -> StoredGame:
        """The game for a player who has none open in this mode: a new one, unsaved, or one that they had."""
        return StoredGame.new(player, mode, Game.start(rules), now)

    def lock(self, stored: StoredGame) -> Locked:
        """Take the locks that come before the game's own: its player's, and its rivals' players'."""
        asked: set[int] = set()
        rivals = queries.rivals(stored)
        # A merge may give a rival another player between the read and the lock.
        while missing := {each.player_id for each in (stored, *rivals)} - asked:
            asked |= missing
            players, rivals = lock_players(*asked), queries.rivals(stored)
        return Locked(players, rivals)

    def moved(self, stored: StoredGame, locked: Locked, now: datetime) -> Sequence[Award]:
        """Called once the move is saved; raising undoes it. Gives what it and its rivals have just earned."""
        return [Award.usual(stored)]

    def handle_overdue(self, stored: StoredGame) -> bool:
        """Called when its deadline has passed. True if this has dealt with it, so it must not time out."""
        return False

    def expired_unplayed(self, player: Player, game_id: UUID) -> bool:
        """True if this game of the player's was deleted because it expired with no guess."""
        return False

    def withholds(self, ended: StoredGame) -> bool:
        """True if its secret, and its place in the history, must wait for other players to finish."""
        return False

    def withheld(self, player: Player) -> list[StoredGame]:
        """The player's games that it `withholds`."""
        return []

    def before_merge(self, guest: Player, account: Player, games: list[StoredGame]) -> None:
        """These games of the guest's are about to become the account's."""

    def before_delete(self, player: Player, games: list[StoredGame]) -> None:
        """These games of the player's are about to be deleted."""


@cache
def all_hooks() -> Mapping[str, Hooks]:
    table: Mapping[str, Hooks] = import_string(settings.MODE_HOOKS)
    return table


def hooks_of(mode: str) -> Hooks:
    return all_hooks().get(mode) or all_hooks()[MODES[mode].kind]


def is_withheld(stored: StoredGame) -> bool:
    return stored.status != "playing" and hooks_of(stored.mode).withholds(stored)


def withheld_games(player: Player) -> list[StoredGame]:
    return [stored for hooks in all_hooks().values() for stored in hooks.withheld(player)]
