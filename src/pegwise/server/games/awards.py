"""From what a game earns to the result that statistics and standings count."""

from pegwise.rules import MODES
from pegwise.server.games.hooks import Award
from pegwise.server.games.models import StoredGame
from pegwise.server.infra.database import statements
from pegwise.server.results.models import Result
from pegwise.server.results.services import record


def pay(stored: StoredGame, award: Award) -> None:
    """`stored.player` was read by `lock_players`."""
    stored.points, stored.outcome = award.points, award.outcome
    statements.update(stored, ("points", "outcome"))
    if MODES[stored.mode].counts_for == "points":
        record(result_of(stored, award))


def result_of(stored: StoredGame, award: Award) -> Result:
    """Unsaved. Nobody refereed an offline game, so it counts for totals alone."""
    return Result(
        player=stored.player,
        game_id=stored.id,
        mode=stored.mode,
        outcome=award.outcome or stored.status,
        points=award.points,
        tries=stored.tries,
        day=stored.day,
        seconds=None if award.outcome else stored.seconds,
        hard_computer=award.hard_computer,
        for_streaks=not stored.offline,
        for_boards=award.ranked and not stored.offline,
        finished_at=award.at,
    )
