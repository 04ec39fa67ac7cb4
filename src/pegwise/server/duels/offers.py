"""An offer is an invite addressed to one player: a rematch, or a challenge."""

from collections.abc import Collection
from datetime import datetime, timedelta
from math import ceil
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from pegwise.rules import Rules
from pegwise.server.duels import invites, signals
from pegwise.server.duels.blocks import refuse_blocked
from pegwise.server.duels.events import tell_of_invites
from pegwise.server.duels.lists import own_side, seats_of, unavailable
from pegwise.server.duels.models import ChallengeRefusal, Duel, Seat
from pegwise.server.duels.people import lock_with, names_in_rooms
from pegwise.server.duels.sides import Side, locked_sides, own_sides, sides_where
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError, busy
from pegwise.server.players.handles import Identity
from pegwise.server.players.models import Player
from pegwise.server.players.services import lock_player

# Within `_WINDOW`, so many offers that were not accepted: to one player, and in all.
_TO_ONE, _IN_ALL = 3, 20
_WINDOW = timedelta(hours=24)


@transactional
def challenge(player: Player, handle: str, rules: Rules, secret: str) -> tuple[Side, bool]:
    """Challenge a player, or take up their own offer on the same rules; and whether this changed anything."""
    player, rival, room = lock_with(player, handle)
    who = Identity(rival.pk, room)
    refuse_blocked(player, rival, room)
    if duel_id := open_offers(player, [who]).get(who):
        [side] = own_sides(player, [duel_id])
        if side.duel.rules != rules:
            detail = "an offer between you two is open, on other rules: answer or withdraw it first"
            raise ProblemError(409, "offer_open", detail, duel=str(duel_id))
        return _answer(player, side, secret)
    if who not in challengeable(player, [who]):
        raise ProblemError(409, "challenges_refused", "this player cannot be challenged")
    return _offer(player, rival, rules, secret, room=room, is_challenge=True), True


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
    player, now, duel = lock_player(player), clock.now(), before.duel
    for side in sides_where(rematch_of=duel_id):
        if side.seat.player_id != player.pk:
            continue
        if not side.duel.has_expired(now):
            if side.seat.secret or not unavailable([side.duel.pk]):
                return _answer(player, side, secret)
            invites.call_off(side.duel, now)
        Duel.objects.filter(pk=side.duel.pk).update(rematch_of=None)
    refuse_blocked(player, before.opponent, duel.room)
    return _offer(player, before.opponent, duel.rules, secret, room=duel.room, rematch_of=duel), True


def open_offers(player: Player, rivals: Collection[Identity]) -> dict[Identity, UUID]:
    """The latest offer between the player and each of these, either way, of those that the player sees."""
    mine = seats_of(player).filter(finished=False, duel__expires_at__gt=clock.now())
    theirs = Seat.objects.filter(duel__in=mine.values("duel"), player__in={who.player_id for who in rivals})
    found = list(theirs.order_by("dated_at").values_list("player", "duel__room", "duel", "is_creator"))
    received = [duel for *_, duel, they_sent_it in found if they_sent_it]
    held = unavailable(received) if received else set()
    return {Identity(rival, room): duel for rival, room, duel, _ in found if duel not in held}


def challengeable(player: Player, rivals: Collection[Identity]) -> set[Identity]:
    """Blocks and sanctions are ignored here, so that the answer doesn't reveal them."""
    refusals = ChallengeRefusal.objects.filter(player__in={who.player_id for who in rivals})
    closed = {player.pk, *refusals.values_list("player", flat=True)}
    own = [Identity(player.pk, who.room_id) for who in rivals]
    seated = names_in_rooms([*rivals, *own], ("in", "left"))
    return {
        who
        for who, viewer in zip(rivals, own, strict=True)
        if who.player_id not in closed and (not who.room_id or (who in seated and viewer in seated))
    }


def takes_challenges(player: Player) -> bool:
    return not ChallengeRefusal.objects.filter(player=player).exists()


@transactional
def take_challenges(player: Player, *, takes: bool) -> None:
    if takes:
        ChallengeRefusal.objects.filter(player=lock_player(player)).delete()
    else:
        ChallengeRefusal.objects.get_or_create(player=lock_player(player))


def _answer(player: Player, side: Side, secret: str) -> tuple[Side, bool]:
    """Asking for what the other player has offered accepts it. Asking again changes nothing."""
    if side.seat.secret:
        return side, False
    return invites.take_seat(player, invites.creator_side([side.rival, side], player), secret), True


def _offer(player: Player, rival: Player, rules: Rules, secret: str, *, room: int, **fields: Any) -> Side:
    now = clock.now()
    unaccepted = Seat.objects.filter(
        player=player, finished=False, dated_at__gt=now - _WINDOW, is_creator=True, duel__started_at=None
    )
    to_rival = unaccepted.filter(duel__seats__player=rival, duel__room=room)
    _limit(to_rival, _TO_ONE, "offers_to_one", "to this player", now)
    _limit(unaccepted.filter(duel__seats__is_creator=False), _IN_ALL, "offers_in_all", "in all", now)
    seat = invites.open_invite(player, rules, secret, room=room, **fields)
    side = Side(seat, Seat.objects.create(duel=seat.duel, is_creator=False, player=rival, dated_at=now))
    tell_of_invites([seat.duel_id])
    signals.offer_made.send(Duel, side=side.rival)
    return side


def _limit(sent: QuerySet[Seat], most: int, code: str, to_whom: str, now: datetime) -> None:
    for oldest in sent.order_by("-dated_at").values_list("dated_at", flat=True)[most - 1 : most]:
        seconds = ceil((oldest + _WINDOW - now).total_seconds())
        detail = f"{most} offers {to_whom} in 24 hours have not been accepted: try again in {seconds} s"
        raise busy(code, detail, status=429, seconds=seconds)
