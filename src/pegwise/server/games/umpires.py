"""What a mode adds to a plain game. An app above this one registers an umpire for the modes that it owns."""

from datetime import datetime

from pegwise.rules import MODES, Game, Rules, points
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.standings.models import Result
from pegwise.server.standings.services import record, remove_results


class Umpire:
    """Solo and Custom. Every method that writes runs in a transaction that holds the game's players."""

    # When false, `moved` hears only of the last move, and the others need no transaction.
    watches_every_move = False

    def players(self, stored: StoredGame) -> tuple[int, ...]:
        """Whose results a move in this game can change."""
        return (stored.player_id,)

    def deal(self, player: Player, mode: str, rules: Rules, now: datetime) -> StoredGame:
        """The game for a player who has none open in this mode: a new one, unsaved, or one that they had."""
        return StoredGame.new(player, mode, Game.start(rules), now)

    def moved(self, stored: StoredGame) -> None:
        """Act on a move that was just saved. `points` and `deadline` are saved afterwards if they change."""
        stored.points = 0
        if MODES[stored.mode].counts_for == "points":
            stored.points = points(stored.game)
            record(result_of(stored))

    def forgets(self, stored: StoredGame) -> bool:
        """Whether this game is deleted at its deadline, rather than given up."""
        return False

    def timed_out(self, stored: StoredGame) -> None:
        """Hear that this game is about to be given up at its deadline."""

    def overdue_opponents(self, player: Player, now: datetime) -> list[StoredGame]:
        """Other players' games whose deadline, now passed, bears on this player's results."""
        return []

    def discard(self, stored: StoredGame) -> None:
        """Delete the game, and what was counted from it."""
        remove_results(stored.player, [stored.id])
        stored.delete()


def result_of(stored: StoredGame) -> Result:
    """The unsaved result of a game that has ended and has its points."""
    assert stored.points is not None
    assert stored.finished_at is not None
    return Result(
        player=stored.player,
        game_id=stored.id,
        mode=stored.mode,
        outcome=stored.status,
        points=stored.points,
        tries=stored.tries,
        day=stored.day,
        seconds=stored.seconds,
        for_streaks=not stored.offline,
        for_boards=not stored.offline,
        finished_at=stored.finished_at,
    )


UMPIRES: dict[str, Umpire] = {"solo": Umpire(), "custom": Umpire()}
