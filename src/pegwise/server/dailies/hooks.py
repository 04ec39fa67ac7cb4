from datetime import date, datetime
from uuid import UUID

from django.utils.crypto import salted_hmac

from pegwise.rules import Game, Rules
from pegwise.server.dailies import services
from pegwise.server.dailies.days import MODES, closes_at, last_closed_day
from pegwise.server.games.hooks import AfterMove, Deadlines, Hooks
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.players.models import Player

# How many days later a board that was left open can still learn why its game is gone.
_RECALLED_DAYS = 31


class DailyHooks(Hooks):
    def deal(self, player: Player, mode: str, rules: Rules, now: datetime) -> StoredGame:
        day = clock.day_of(now)
        if played := StoredGame.objects.filter(player=player, day=day, mode=mode).first():
            return played
        stored = StoredGame.new(player, mode, Game(rules, services.secrets_of(mode, [day])[day]), now)
        stored.id, stored.day, stored.deadline = _game_id(player, mode, day), day, closes_at(day)
        return stored

    def moved(self, stored: StoredGame, now: datetime) -> AfterMove:
        services.count([stored], +1)
        return super().moved(stored, now)

    def forgets(self, overdue: StoredGame) -> bool:
        return not overdue.guesses

    def forgot(self, player: Player, game_id: UUID) -> bool:
        days = [last_closed_day() - back * clock.ONE_DAY for back in range(_RECALLED_DAYS)]
        return any(game_id == _game_id(player, mode, day) for day in days for mode in MODES)

    def discarding(self, player: Player, games: list[StoredGame]) -> Deadlines:
        services.count(services.counted(StoredGame.objects.filter(pk__in=[each.pk for each in games])), -1)
        return {}


def _game_id(player: Player, mode: str, day: date) -> UUID:
    """Derived, so that a forgotten game is recognised with nothing kept; signed, so that none is guessed."""
    signature = salted_hmac("daily game", f"{player.pk} {mode} {day}", algorithm="sha256")
    return UUID(bytes=signature.digest()[:16], version=4)
