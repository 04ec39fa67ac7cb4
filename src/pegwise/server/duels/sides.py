"""A duel from the point of view of one of its two seats."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pegwise.rules import Game, Termination
from pegwise.server.duels.models import Duel, Seat
from pegwise.server.players.handles import Identity
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_players

State = Literal["playing", "cracked", "out_of_attempts", "gave_up", "timed_out", "stopped"]

_STATES: dict[Termination | None, State] = {
    None: "playing",
    "cracked": "cracked",
    "out_of_attempts": "out_of_attempts",
    "given_up": "gave_up",
    "out_of_time": "timed_out",
}


@dataclass(frozen=True)
class Side:
    seat: Seat
    # None while an invite is open to anyone.
    opposite: Seat | None

    @property
    def duel(self) -> Duel:
        return self.seat.duel

    @property
    def rival(self) -> "Side":
        assert self.opposite is not None
        return Side(self.opposite, self.seat)

    @property
    def opponent(self) -> Player | None:
        return self.opposite.player if self.opposite else None

    @property
    def met(self) -> Identity | None:
        """The opponent, as this side knows them."""
        return Identity(self.opponent.pk, self.duel.room) if self.opponent else None

    @property
    def game(self) -> Game:
        """This side's game, once the duel has started."""
        seat = self.seat
        if seat.game:
            return seat.game.game
        game = Game(self.duel.rules, self.rival.seat.secret, tuple(seat.guesses.split()))
        if seat.quit_at is None:
            return game
        return game.time_out() if seat.timed_out else game.resign()

    @property
    def quit_at(self) -> datetime | None:
        stored = self.seat.game
        return stored.finished_at if stored and stored.cut_short else self.seat.quit_at

    @property
    def outcome(self) -> str:
        """Empty until it is fixed, and for a side that has no stored game."""
        return self.seat.game.outcome if self.seat.game else ""

    @property
    def state(self) -> State:
        game = self.game
        stopped = game.cut_short and self.duel.cancelled and not self.outcome
        return "stopped" if stopped else _STATES[game.termination]

    @property
    def is_paused(self) -> bool:
        """Whether a suspension stops both clocks."""
        return any(player and player.is_suspended for player in (self.seat.player, self.opponent))


def sides_where(**condition: Any) -> list[Side]:
    """Every side of the duels that fit. One query reads them, so a duel's two sides are of one instant."""
    seats = Seat.objects.filter(**{f"duel__{name}": value for name, value in condition.items()})
    found = {(seat.duel_id, seat.is_creator): seat for seat in seats.select_related("duel", "game", "player")}
    return [Side(seat, found.get((duel, not is_creator))) for (duel, is_creator), seat in found.items()]


def own_sides(player: Player, duel_ids: Iterable[UUID]) -> list[Side]:
    """The player's sides of these duels, in their order."""
    ids = list(duel_ids)
    found = {side.duel.pk: side for side in sides_where(id__in=ids) if side.seat.player_id == player.pk}
    return [found[duel] for duel in ids if duel in found]


def players_of(*duel_ids: UUID) -> set[int]:
    players = Seat.objects.filter(duel__in=duel_ids).values_list("player", flat=True)
    return {player for player in players if player}


def locked_sides(duel_id: UUID, *also: int) -> list[Side]:
    """Lock a duel's players and those in `also`, then read its sides. Every change to a duel starts here."""
    held: set[int] = set()
    wanted = {*also, *players_of(duel_id)}
    # A merge or an acceptance may change the players between the look and the lock.
    while wanted - held:
        held |= wanted
        lock_players(*held)
        sides = sides_where(id=duel_id)
        wanted = {side.seat.player_id for side in sides if side.seat.player_id}
    return sides if held else []
