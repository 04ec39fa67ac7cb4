"""Online duels until their second seat is taken: invites, rematches and their end."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from pegwise.rules import Rules
from pegwise.server.duels import seating
from pegwise.server.duels.blocks import refuse_blocked
from pegwise.server.duels.lists import held_up, own_side, seats_of
from pegwise.server.duels.models import ONLINE, ONLINE_MODE, Block, Duel, Seat
from pegwise.server.duels.news import tell_of_invites
from pegwise.server.duels.sides import Side, locked_sides, players_of, sides_where
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_mode
from pegwise.server.players.codes import new_code, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.sanctions import refuse_restricted
from pegwise.server.players.services import lock_player, lock_players

# For so long, an expired invite says that it has expired; then it is unknown.
_KEPT = timedelta(days=30)


@transactional
def create(player: Player, rules: Rules, secret: str) -> Side:
    seat = _invite(lock_player(player), rules, secret)
    tell_of_invites([seat.duel_id])
    return Side(seat, None)


def look_at(typed: str, viewer: Player | None) -> Side:
    """The creator's side of an invite that this viewer made or could take. Looking takes no seat."""
    return _creator_side(sides_where(invite=read_code(typed)), viewer)


def is_theirs(player: Player, typed: str) -> bool:
    """Whether the player made this invite, took it, or is offered it as a rematch."""
    return seats_of(player).filter(duel__invite=read_code(typed)).exists()


@transactional
def accept(player: Player, typed: str, secret: str) -> Side:
    sides = locked_sides(look_at(typed, player).duel.pk, player.pk)
    creator = _creator_side(sides, player)
    if creator.seat.player_id == player.pk:
        detail = "this invite is your own: send it to someone else"
        raise ProblemError(409, "own_invite", detail, duel=str(creator.duel.pk))
    return _take_seat(lock_player(player), creator, secret)


@transactional
def rematch(player: Player, duel_id: UUID, secret: str) -> tuple[Side, bool]:
    """Offer the opponent a rematch, or take up theirs; and whether this changed anything."""
    before = own_side(player, locked_sides(duel_id, player.pk))
    if not before.outcome:
        raise ProblemError(
            409, "duel_undecided", "a rematch follows a duel whose outcome is fixed", duel=str(duel_id)
        )
    if before.opponent is None:
        raise ProblemError(409, "opponent_gone", "your opponent has deleted their data")
    player, now = lock_player(player), clock.now()
    for side in sides_where(rematch_of=duel_id):
        if side.seat.player_id != player.pk:
            continue
        if not side.duel.has_expired(now):
            if side.seat.secret:
                return side, False
            if not held_up([side.duel.pk]):
                return _take_seat(player, _creator_side([side.rival, side], player), secret), True
            _call_off(side.duel, now)
        Duel.objects.filter(pk=side.duel.pk).update(rematch_of=None)
    refuse_blocked(player, before.opponent)
    seat = _invite(player, before.duel.rules, secret, rematch_of=before.duel)
    offered = Seat.objects.create(
        duel=seat.duel, is_creator=False, player=before.opponent, dated_at=seat.dated_at
    )
    tell_of_invites([seat.duel_id])
    return Side(seat, offered), True


@transactional
def cancel(player: Player, duel_id: UUID) -> None:
    """Withdraw an invite, or decline a rematch."""
    side, now = own_side(player, locked_sides(duel_id, player.pk)), clock.now()
    if side.duel.started_at:
        raise ProblemError(409, "duel_started", "this duel has started: give up its game instead")
    if side.seat.is_creator:
        _call_off(side.duel, now)
    elif not side.duel.has_expired(now):
        _call_off(side.duel, now, declined=True)


def forget_expired(limit: int) -> None:
    old = list(Duel.objects.filter(expires_at__lt=clock.now() - _KEPT).values_list("pk", flat=True)[:limit])
    if old:
        _delete(old)


@transactional
def _delete(duel_ids: list[UUID]) -> None:
    if players := players_of(*duel_ids):
        lock_players(*players)
    Duel.objects.filter(pk__in=duel_ids).delete()


def _call_off(duel: Duel, now: datetime, *, declined: bool = False) -> None:
    assert duel.expires_at is not None
    duel.cancelled, duel.expires_at = True, min(duel.expires_at, now)
    duel.declined |= declined
    duel.save(update_fields=["cancelled", "declined", "expires_at"])
    tell_of_invites([duel.pk])


def _invite(player: Player, rules: Rules, secret: str, rematch_of: Duel | None = None) -> Seat:
    refuse_restricted(player, "duels")
    require_mode(player, ONLINE_MODE)
    secret = rules.board.check_secret(secret)
    while Duel.objects.filter(invite=(code := new_code(6))).exists():
        pass
    return seating.new_duel(
        player, rules, secret, clock.now(), opponent=ONLINE, invite=code, rematch_of=rematch_of
    )


def _creator_side(sides: list[Side], viewer: Player | None) -> Side:
    creator = next((side for side in sides if side.seat.is_creator), None)
    if creator is None:
        raise ProblemError(404, "unknown_invite", "no invite has this code")
    duel, seated = creator.duel, viewer is not None and any(side.seat.player == viewer for side in sides)
    if duel.started_at and seated:
        raise ProblemError(409, "invite_taken", "you are already in this duel", duel=str(duel.pk))
    if duel.started_at:
        raise ProblemError(409, "invite_taken", "someone else has taken this invite")
    sender = creator.seat.player
    own: dict[str, Any] = {"duel": str(duel.pk)} if sender == viewer else {}
    if duel.cancelled or (not own and held_up([duel.pk])):
        raise ProblemError(409, "invite_cancelled", "this invite has been cancelled", **own)
    if duel.has_expired(clock.now()):
        raise ProblemError(409, "invite_expired", "this invite has expired: an invite lasts 7 days", **own)
    # A blocked player gets the same answer as a stranger to a rematch, and so learns of no block.
    blocked = viewer and Block.objects.filter(player__seat=creator.seat, blocked=viewer).exists()
    if not seated and (creator.opposite or blocked):
        raise ProblemError(409, "invite_reserved", "this invite is for another player")
    if viewer and sender:
        refuse_blocked(viewer, sender)
    return creator


def _take_seat(player: Player, creator: Side, secret: str) -> Side:
    refuse_restricted(player, "duels")
    require_mode(player, ONLINE_MODE)
    seat = creator.opposite or Seat(is_creator=False, player=player)
    seat.duel, seat.secret = creator.duel, creator.duel.rules.board.check_secret(secret)
    side = Side(seat, creator.seat)
    seating.start(side, clock.now())
    tell_of_invites([side.duel.pk])
    return side
