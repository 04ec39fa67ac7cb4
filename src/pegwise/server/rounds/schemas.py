"""What a round shows of each player to the others: their clues, and never their colours."""

from functools import lru_cache
from typing import NamedTuple

from pegwise.rules import Status
from pegwise.rules.clue import score_checked
from pegwise.rules.room import Progress, progress
from pegwise.server.games.models import INTERRUPTED
from pegwise.server.infra.http.routes import Output


class RoomClue(Output):
    exact: int
    misplaced: int


class PlayerLine(NamedTuple):
    """A player, and how their game stands. The fields from `guesses` on are None if they have no game."""

    id: int
    player_id: int | None
    name: str
    points: int = 0
    rank: int | None = None
    guesses: str | None = None
    status: Status | None = None
    end_reason: str | None = None
    round_points: int | None = None
    # From the round's start until their last move.
    milliseconds: int | None = None

    @property
    def progress(self) -> Progress:
        tries = len((self.guesses or "").split())
        return progress(self.status or "playing", tries, timed_out=self.end_reason in INTERRUPTED)

    @property
    def seconds_to_win(self) -> float | None:
        return (self.milliseconds or 0) / 1000 if self.status == "won" else None

    def clues(self, secret: str) -> list[RoomClue]:
        return [_clue(secret, code) for code in (self.guesses or "").split()]


# A host reads the same rows several times a second.
@lru_cache(4096)
def _clue(secret: str, code: str) -> RoomClue:
    exact, misplaced = score_checked(secret, code)
    return RoomClue(exact=exact, misplaced=misplaced)
