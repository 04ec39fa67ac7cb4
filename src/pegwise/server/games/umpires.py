"""What a mode adds to a plain game. An app above this one registers an umpire for the modes that it owns."""

from datetime import datetime

from pegwise.rules import Game, Rules, points
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player


class Umpire:
    """Solo and Custom. Every method but `players` runs in a transaction that holds the game's players."""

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
        stored.points = points(stored.game)

    def forgets(self, stored: StoredGame) -> bool:
        """Whether this game is deleted at its deadline, rather than given up."""
        return False

    def discard(self, stored: StoredGame) -> None:
        """Delete the game, and what was counted from it."""
        stored.delete()


UMPIRES: dict[str, Umpire] = {"solo": Umpire(), "custom": Umpire()}
