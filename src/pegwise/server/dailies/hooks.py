from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from django.utils.crypto import salted_hmac

from pegwise.rules import Game, Rules
from pegwise.server.dailies import services
from pegwise.server.dailies.calendar import deadline_of, today_of
from pegwise.server.dailies.services import MODES
from pegwise.server.games.hooks import Award, Hooks, Locked
from pegwise.server.games.models import StoredGame
from pegwise.server.games.ownership import discard
from pegwise.server.infra import clock
from pegwise.server.players.models import Player

# How many days later a board that was left open can still learn why its game is gone.
_RECALLED_DAYS = 31


class DailyHooks(Hooks):
    def deal(self, player: Player, mode: str, rules: Rules, now: datetime) -> StoredGame:
        day = today_of(player, mode)
        if played := StoredGame.objects.filter(player=player, day=day, mode=mode).first():
            return played
        stored = StoredGame.new(player, mode, Game(rules, services.secrets_of(mode, [day])[day]), now)
        stored.id, stored.day, stored.deadline = (
            _game_id(player, mode, day),
            day,
            deadline_of(day, player, mode),
        )
        return stored

    def moved(self, stored: StoredGame, locked: Locked, now: datetime) -> Sequence[Award]:
        services.count([stored], +1)
        return super().moved(stored, locked, now)

    def handle_overdue(self, stored: StoredGame) -> bool:
        """Looking at a daily is not playing it, so one with no guess is deleted rather than lost."""
        if not stored.guesses:
            discard(stored.player, [stored])
        return not stored.guesses

    def expired_unplayed(self, player: Player, game_id: UUID) -> bool:
        return any(
            game_id == _game_id(player, mode, today_of(player, mode) - back * clock.ONE_DAY)
            for mode in MODES
            for back in range(_RECALLED_DAYS)
        )

    def before_delete(self, player: Player, games: list[StoredGame]) -> None:
        services.count(services.counted(StoredGame.objects.filter(pk__in=[each.pk for each in games])), -1)


def _game_id(player: Player, mode: str, day: date) -> UUID:
    """It is derived, so that a deleted game can be recognised; and signed, so that nobody can guess it."""
    signature = salted_hmac("daily game", f"{player.pk} {mode} {day}", algorithm="sha256")
    return UUID(bytes=signature.digest()[:16], version=4)
