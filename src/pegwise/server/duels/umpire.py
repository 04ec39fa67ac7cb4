from datetime import datetime

from pegwise.server.duels import clocks, handover
from pegwise.server.duels.outcomes import decide
from pegwise.server.duels.sides import locked_sides, players_of
from pegwise.server.games.models import StoredGame
from pegwise.server.games.umpires import Umpire
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player

# Plain SQL, as it comes before every read of a profile, a list or a leaderboard.
_OVERDUE_OPPONENTS = """
    WHERE deadline <= %s AND id IN (
        SELECT theirs.game_id FROM duels_seat mine
        JOIN duels_seat theirs ON theirs.duel_id = mine.duel_id AND theirs.id <> mine.id
        WHERE mine.player_id = %s AND mine.finished = %s
    )
"""


class DuelUmpire(Umpire):
    # Any row can fix an outcome, and each one puts the deadline back.
    watches_every_move = True

    def players(self, stored: StoredGame) -> tuple[int, ...]:
        assert stored.duel is not None
        return (stored.player_id, *players_of(stored.duel))

    def moved(self, stored: StoredGame) -> None:
        assert stored.duel is not None
        now, sides = clock.now(), locked_sides(stored.duel)
        for side in sides:
            if (fresh := side.seat.game) and fresh.pk == stored.pk:
                clocks.wind(side, now)
                # `stored` was read before the lock, and the opponent's move may have fixed its outcome since.
                stored.outcome, stored.points, stored.deadline = fresh.outcome, fresh.points, fresh.deadline
                side.seat.game = stored
        decide(sides, now)

    def hand_over(self, guest: Player, account: Player, games: list[StoredGame]) -> None:
        handover.reseat(guest, account, games)
        super().hand_over(guest, account, games)

    def discard(self, player: Player, games: list[StoredGame]) -> None:
        handover.vacate(player, games)
        super().discard(player, games)


class OnlineDuelUmpire(DuelUmpire):
    def hand_over(self, guest: Player, account: Player, games: list[StoredGame]) -> None:
        handover.unrank_surplus(guest, account, games)
        super().hand_over(guest, account, games)

    def overdue_opponents(self, player: Player, now: datetime) -> list[StoredGame]:
        instant = statements.stored(StoredGame, "deadline", now)
        return statements.select(StoredGame, _OVERDUE_OPPONENTS, instant, player.pk, False)
