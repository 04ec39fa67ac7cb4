"""Solo games played without the server. Nobody refereed them, so they count for statistics and level only."""

from contextlib import suppress
from datetime import UTC, datetime
from uuid import UUID

from django.db import IntegrityError

from pegwise.rules import MODES, Game, points
from pegwise.server.games.hooks import Award
from pegwise.server.games.models import StoredGame
from pegwise.server.games.moves import result_of
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player
from pegwise.server.rankings.services import record

_MODE = "solo"
_EARLIEST = datetime(2020, 1, 1, tzinfo=UTC)


def replay(secret: str, guesses: list[str]) -> Game:
    """The finished game; one that stops short was given up."""
    game = Game(MODES[_MODE].rules, secret, tuple(guesses))
    return game.resign() if game.status == "playing" else game


@transactional
def store(player: Player, games: list[tuple[UUID, Game, datetime]]) -> list[UUID]:
    """Keep those that the server has not seen, and give their ids."""
    player, added = lock_player(player), []
    for game_id, game, claimed in games:
        # A device whose clock is wrong must not lose its games.
        finished_at = min(max(claimed, _EARLIEST), clock.now())
        stored = StoredGame.new(player, _MODE, game, finished_at)
        stored.advance(game, finished_at)
        stored.id, stored.offline, stored.points = game_id, True, points(game)
        with suppress(IntegrityError):
            _keep(stored)
            added.append(game_id)
    return added


@transactional
def _keep(stored: StoredGame) -> None:
    stored.save(force_insert=True)
    record(result_of(stored, Award.usual(stored)))
