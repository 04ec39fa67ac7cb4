"""What a set adds to each of its games. Unlike a room's, one player's game never affects another's."""

from datetime import datetime

from django.db.models import QuerySet

from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.players.models import Player
from pegwise.server.rounds.hooks import RoundHooks
from pegwise.server.rounds.models import Entry
from pegwise.server.rounds.policy import Policy
from pegwise.server.sets.models import HOMEWORK, LONGEST_HOMEWORK


class SetPolicy(Policy):
    def points_for(self, ended: StoredGame) -> int:
        return 0

    def next_deadline(self, now: datetime, moved: StoredGame | None) -> datetime:
        return self.round.deadline or now

    def tell_of_move(self) -> None:
        """Nobody watches a set live."""


class SetHooks(RoundHooks):
    """A game shows its secret as it ends, unless the deadline cut it short and can still be put back."""

    def withholds(self, ended: StoredGame) -> bool:
        is_late = self.mode == HOMEWORK and ended.end_reason == "out_of_time"
        return is_late and _resumable().filter(game=ended).exists()

    def withheld(self, player: Player) -> list[StoredGame]:
        if self.mode != HOMEWORK or not player.is_pupil:
            return []
        return [entry.game for entry in _resumable().filter(player=player).select_related("game")]


def _resumable() -> QuerySet[Entry]:
    recent = Entry.objects.filter(round__mode=HOMEWORK, round__starts_at__gt=clock.now() - LONGEST_HOMEWORK)
    return recent.filter(game__end_reason="out_of_time")
