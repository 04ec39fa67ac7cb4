from datetime import datetime

from pegwise.rules import Game, Rules
from pegwise.server import clock
from pegwise.server.dailies import services
from pegwise.server.dailies.days import closes_at
from pegwise.server.games.models import StoredGame
from pegwise.server.games.umpires import Umpire
from pegwise.server.players.models import Player


class DailyUmpire(Umpire):
    def deal(self, player: Player, mode: str, rules: Rules, now: datetime) -> StoredGame:
        day = clock.day_of(now)
        if played := StoredGame.objects.filter(player=player, day=day, mode=mode).first():
            return played
        stored = StoredGame.new(player, mode, Game(rules, services.secrets_of(mode, [day])[day]), now)
        stored.day, stored.deadline = day, closes_at(day)
        return stored

    def moved(self, stored: StoredGame) -> None:
        super().moved(stored)
        services.count([stored], +1)

    def forgets(self, stored: StoredGame) -> bool:
        return not stored.guesses

    def discard(self, stored: StoredGame) -> None:
        super().discard(stored)
        services.count([stored], -1)
