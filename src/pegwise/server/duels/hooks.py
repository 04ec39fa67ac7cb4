from datetime import datetime

from pegwise.server.duels import alerting, clocks, handover, news, outcomes, queries, scores
from pegwise.server.duels.sides import sides_where
from pegwise.server.games.hooks import AfterMerge, AfterMove, Deadlines, Hooks
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player


class DuelHooks(Hooks):
    # Any row can fix an outcome, and each one puts the deadline back.
    watches_every_move = True
    watchers = queries.SEATED_PLAYERS

    def rivals(self, stored: StoredGame) -> list[StoredGame]:
        return queries.other_games(stored)

    def moved(self, stored: StoredGame, now: datetime) -> AfterMove:
        sides = sides_where(id=stored.duel)
        [mover] = (side for side in sides if side.seat.game_id == stored.pk)
        news.tell_of_move(mover)
        awards = outcomes.decide(sides, now)
        if fixed := {award.game_id: award.outcome for award in awards}:
            scores.record_meeting(mover, fixed)
            alerting.decided(mover, fixed)
        return AfterMove(awards, clocks.wind(mover, now))

    def merging(self, guest: Player, account: Player, games: list[StoredGame]) -> AfterMerge:
        unranked = handover.unrank_surplus(guest, account, games)
        return AfterMerge(unranked, handover.reseat(guest, account, games))

    def discarding(self, player: Player, games: list[StoredGame]) -> Deadlines:
        return handover.vacate(player, games)
