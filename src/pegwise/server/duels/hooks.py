"""What a move does to its duel: each side's outcome is fixed as soon as the two games allow."""

from collections.abc import Sequence
from datetime import datetime

from pegwise.rules import duel_result
from pegwise.server.duels import clocks, events, handover, scores, signals
from pegwise.server.duels.models import Duel
from pegwise.server.duels.sides import Side, sides_where
from pegwise.server.games.hooks import Award, Hooks, Locked
from pegwise.server.games.models import StoredGame
from pegwise.server.players.models import Player
from pegwise.server.rankings.services import unrank


class DuelHooks(Hooks):
    # Any row can fix an outcome, and each one puts the deadline back.
    watches_every_move = True

    def moved(self, stored: StoredGame, locked: Locked, now: datetime) -> Sequence[Award]:
        sides = sides_where(id=stored.duel)
        [mover] = (side for side in sides if side.seat.game_id == stored.pk)
        events.tell_of_move(mover)
        awards = _decide(sides, now)
        if fixed := {award.game_id: award.outcome for award in awards}:
            scores.record_meeting(mover, fixed)
            signals.outcomes_fixed.send(Duel, side=mover, game_ids=fixed)
        stored.deadline = clocks.restart(mover, now)
        return awards

    def before_merge(self, guest: Player, account: Player, games: list[StoredGame]) -> None:
        unrank(guest, handover.unrank_surplus(guest, account, games))
        handover.reseat(guest, account, games)

    def before_delete(self, player: Player, games: list[StoredGame]) -> None:
        handover.vacate(player, games)


_HARD_LEVELS = ("hard", "perfect")


def _decide(sides: list[Side], now: datetime) -> list[Award]:
    """Bring a locked duel and its seats up to date, and give what its games have newly earned."""
    awards = []
    for side in sides:
        seat, stored = side.seat, side.seat.game
        if stored is None:
            continue
        if award := None if stored.outcome else _award(side, now):
            awards.append(award)
            side.duel.end_no_sooner_than(award.at)
        if (award or stored.outcome) and stored.finished_at and not seat.finished:
            seat.finished = True
            seat.save(update_fields=["finished"])
    return awards


def _award(side: Side, now: datetime) -> Award | None:
    stored = side.seat.game
    assert stored is not None
    i_quit, they_quit = side.quit_at, side.rival.quit_at
    they_quit_first = bool(i_quit and they_quit and they_quit < i_quit)
    result = duel_result(side.game, side.rival.game, they_quit_first=they_quit_first)
    if result is None:
        return None
    # A deadline that is settled late still counts from when it passed: streaks and weeks depend on it.
    fixed_at = i_quit or (max(they_quit, stored.finished_at) if they_quit and stored.finished_at else now)
    hard_computer = side.duel.opponent in _HARD_LEVELS
    return Award(stored.pk, result.points, fixed_at, result.outcome, hard_computer, side.seat.ranked)
