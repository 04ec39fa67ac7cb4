"""Online duels until their second seat is taken: invites, their acceptance and their end."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from pegwise.rules import Rules
from pegwise.server.duels import services, signals
from pegwise.server.duels.blocks import refuse_blocked
from pegwise.server.duels.events import tell_of_invites
from pegwise.server.duels.lists import own_side, seats_of, unavailable
from pegwise.server.duels.models import ONLINE, ONLINE_MODE, Block, Duel, Seat
from pegwise.server.duels.sides import Side, locked_sides, players_of, sides_where
from pegwise.server.infra import clock
from pegwise.server.infra.database import batches
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.passes.services import require_mode
from pegwise.server.players.codes import free_code, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player, lock_players, refuse_restricted

# For so long, an expired invite says that it has expired; then it is unknown.
_KEPT = timedelta(days=30)


@transactional
def create(player: Player, rules: Rules, secret: str) -> Side:
    seat = open_invite(lock_player(player), rules, secret)
    tell_of_invites([seat.duel_id])
    return Side(seat, None)


def look_at(typed: str, viewer: Player | None) -> Side:
    """The creator's side of an invite that this viewer made or could take. Looking takes no seat."""
    return creator_side(sides_where(invite=read_code(typed)), viewer)


def is_theirs(player: Player, typed: str) -> bool:
    """Whether the player made this invite, took it, or is offered it."""
    return seats_of(player).filter(duel__invite=read_code(typed)).exists()


@transactional
def accept(player: Player, typed: str, secret: str) -> Side:
    sides = locked_sides(look_at(typed, player).duel.pk, player.pk)
    creator = creator_side(sides, player)
    if creator.seat.player_id == player.pk:
        detail = "this invite is your own: send it to someone else"
        raise ProblemError(409, "own_invite", detail, duel=str(creator.duel.pk))
    return take_seat(lock_player(player), creator, secret)


@transactional
def cancel(player: Player, duel_id: UUID) -> None:
    """Withdraw an invite, or decline an offer."""
    side, now = own_side(player, locked_sides(duel_id, player.pk)), clock.now()
    if side.duel.started_at:
        raise ProblemError(409, "duel_started", "this duel has started: give up its game instead")
    if side.seat.is_creator:
        call_off(side.duel, now)
    elif not side.duel.has_expired(now):
        call_off(side.duel, now, declined=True)


def delete_expired_invites() -> bool:
    expired = Duel.objects.filter(expires_at__lt=clock.now() - _KEPT)
    if old := list(expired.values_list("pk", flat=True)[: batches.SIZE]):
        _delete(old)
    return len(old) == batches.SIZE


def call_off(duel: Duel, now: datetime, *, declined: bool = False) -> None:
    assert duel.expires_at is not None
    duel.cancelled, duel.expires_at = True, min(duel.expires_at, now)
    duel.declined |= declined
    duel.save(update_fields=["cancelled", "declined", "expires_at"])
    tell_of_invites([duel.pk])
    signals.invites_called_off.send(Duel, duel_ids=[duel.pk])


def open_invite(player: Player, rules: Rules, secret: str, **fields: Any) -> Seat:
    refuse_restricted(player, "duels")
    require_mode(player, ONLINE_MODE)
    secret = rules.board.check_secret(secret)
    code = free_code(Duel.objects.all(), 6, "invite")
    return services.new_duel(player, rules, secret, clock.now(), opponent=ONLINE, invite=code, **fields)


def take_seat(player: Player, creator: Side, secret: str) -> Side:
    refuse_restricted(player, "duels")
    require_mode(player, ONLINE_MODE)
    seat = creator.opposite or Seat(is_creator=False, player=player)
    seat.duel, seat.secret = creator.duel, creator.duel.rules.board.check_secret(secret)
    side = Side(seat, creator.seat)
    services.start(side, clock.now())
    tell_of_invites([side.duel.pk])
    signals.duel_started.send(Duel, side=side)
    return side


def creator_side(sides: list[Side], viewer: Player | None) -> Side:
    """Gives the side of the invite's creator. Raises unless the viewer made the invite or can take it."""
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
    if duel.cancelled or (not own and unavailable([duel.pk])):
        raise ProblemError(409, "invite_cancelled", "this invite has been cancelled", **own)
    if duel.has_expired(clock.now()):
        raise ProblemError(409, "invite_expired", "this invite has expired: an invite lasts 7 days", **own)
    # A blocked player gets the same answer as a stranger to an offer, and so learns of no block.
    blocked = viewer and Block.objects.filter(player__seat=creator.seat, blocked=viewer).exists()
    if not seated and (creator.opposite or blocked):
        raise ProblemError(409, "invite_reserved", "this invite is for another player")
    if viewer and sender:
        refuse_blocked(viewer, sender, duel.room)
        # Blocked under another name, which this must not tell.
        if Block.objects.filter(player=viewer, blocked=sender).exists():
            raise ProblemError(409, "invite_cancelled", "this invite has been cancelled")
    return creator


@transactional
def _delete(duel_ids: list[UUID]) -> None:
    if players := players_of(*duel_ids):
        lock_players(*players)
    Duel.objects.filter(pk__in=duel_ids).delete()
