"""What a mode adds to a plain game. An app above this one registers an umpire for the modes that it owns."""

from datetime import datetime
from uuid import UUID

from pegwise.rules import MODES, Game, Rules, points
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.results.models import Result
from pegwise.server.results.services import hand_over, record, withdraw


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

    def forgot(self, player: Player, game_id: UUID) -> bool:
        """Whether this id, which no game has, is that of one of the player's that was deleted so."""
        return False

    def overdue_opponents(self, player: Player, now: datetime) -> list[StoredGame]:
        """Other players' games whose deadline, now passed, bears on this player's results."""
        return []

    def hand_over(self, guest: Player, account: Player, games: list[StoredGame]) -> None:
        """Give the account these games of the guest's, with their results. Statistics are left for later."""
        ids = [stored.pk for stored in games]
        StoredGame.objects.filter(pk__in=ids).update(player=account)
        hand_over(guest, account, ids)

    def discard(self, player: Player, games: list[StoredGame]) -> None:
        """Delete these games of the player's, with their results. Statistics are left for later."""
        ids = [stored.pk for stored in games]
        withdraw(player, ids)
        StoredGame.objects.filter(pk__in=ids).delete()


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
