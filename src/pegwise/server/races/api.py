"""The routes of the queue and of invites. A race itself is read with GET /rooms/{code}."""

from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from ninja import Query, Router

from pegwise.server.infra import clock
from pegwise.server.infra.http.links import shared_link
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import anyone
from pegwise.server.passes.services import may_play
from pegwise.server.players.auth import PlayerRequest, even_suspended, sender_of
from pegwise.server.players.codes import TypedCode, read_code
from pegwise.server.players.guessing import takes_a_code, trying_a_code
from pegwise.server.players.models import Player
from pegwise.server.players.profiles import PublicProfile, public_profile_of
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.races import invites, playing, queries, services
from pegwise.server.races.models import MODE, Invite, Waiter
from pegwise.server.races.presenting import past_races
from pegwise.server.races.schemas import PastRaces, RaceInvite, RaceQueue, Waiting
from pegwise.server.rounds.models import Round

router = Router(tags=["races"])


def _is_theirs(player: Player, code: str) -> bool:
    return invites.of(player).filter(code=read_code(code)).exists()


@router.get("/races/queue", response=RaceQueue)
def get_race_queue(request: PlayerRequest) -> RaceQueue:
    return present_queue(request.auth)


@router.post("/races/queue", response=Waiting)
@handles_own_retries
def ask_for_a_race(request: PlayerRequest) -> Waiting:
    """Send it again at least every 15 s while `room` is null. The race is then read as a room."""
    return _present(services.ask(request.auth))


@router.delete("/races/queue", response={204: None})
@handles_own_retries
def leave_the_queue(request: PlayerRequest) -> None:
    """A race that the sender was just given, and has not read, is called off at no cost."""
    services.leave(request.auth)


@router.post("/races/computer", response=Waiting)
@handles_own_retries
def race_the_computer(request: PlayerRequest) -> Waiting:
    """It starts at once, and is unrated."""
    return _present(services.race_computer(request.auth))


@router.post("/races/invites", response={201: RaceInvite})
@handles_own_retries
def invite_to_a_race(request: PlayerRequest) -> RaceInvite:
    """A link for one friend, good for 15 minutes. While it is open, asking again gives the same one."""
    return _present_invite(request, invites.create(request.auth), request.auth)


@router.get("/races/invites/{code}", auth=anyone, response=RaceInvite, openapi_extra=may_answer(409))
def get_race_invite(request: HttpRequest, code: TypedCode) -> RaceInvite:
    """Reading it takes nothing."""
    viewer = sender_of(request)
    with trying_a_code(request, viewer, unless=lambda: viewer is not None and _is_theirs(viewer, code)):
        return _present_invite(request, invites.find(viewer, code), viewer)


@router.post("/races/invites/{code}/queue", response=Waiting, openapi_extra=may_answer(409))
@partial(takes_a_code, unless=_is_theirs)
@handles_own_retries
def wait_for_a_friend(request: PlayerRequest, code: TypedCode) -> Waiting:
    """Both players send it, as for the queue. The first who is not its maker takes the invite."""
    return _present(invites.wait(request.auth, code))


@router.delete("/races/invites/{code}", response={204: None})
@handles_own_retries
def cancel_race_invite(request: PlayerRequest, code: TypedCode) -> None:
    """Either of its players can. Anyone else changes nothing."""
    invites.cancel(request.auth, code)


@router.get("/me/races", auth=even_suspended, response=PastRaces)
def list_past_races(request: PlayerRequest, games: Annotated[list[UUID], Query(max_length=100)]) -> PastRaces:
    """For a history: the ended race of each of these games of the sender's, if it is one."""
    return PastRaces(items=past_races(request.auth, games))


@router.post("/races/{code}/again", response=Waiting, openapi_extra=may_answer(409))
@partial(takes_a_code, unless=lambda player, code: playing.find(player, code) is not None)
@handles_own_retries
def race_again(request: PlayerRequest, code: TypedCode) -> Waiting:
    """The queue, in which this race's rival comes first. Send it again in the same way."""
    return _present(services.ask_again(request.auth, code))


def present_queue(player: Player) -> RaceQueue:
    is_barred = player.is_pupil or player.is_suspended or player.is_under("restrict_duels")
    if is_barred or not may_play(player, MODE):
        return RaceQueue(someone_waits=False, friend_waits=None)
    awaited = (invite.code for invite in invites.awaited_by_friends(player))
    return RaceQueue(
        someone_waits=queries.anyone_waits_for(player.pk, clock.now()), friend_waits=next(awaited, None)
    )


def _present_invite(request: HttpRequest, invite: Invite, viewer: Player | None) -> RaceInvite:
    friend = invite.friend_of(viewer)
    return RaceInvite(
        code=invite.code,
        url=shared_link(request, f"/race/with/{invite.code}"),
        expires_at=invite.expires_at,
        is_mine=viewer is not None and viewer in (invite.sender, invite.taker),
        friend=PublicProfile(**public_profile_of(friend)) if friend else None,
    )


def _present(place: Round | Waiter) -> Waiting:
    now = clock.now()
    if isinstance(place, Round):
        return Waiting(room=place.code, now=now, computer_at=None, rival_until=None)
    return Waiting(
        room=None,
        now=now,
        computer_at=place.since + services.COMPUTER_AFTER,
        rival_until=place.rival_until if place.wants_only_rival(now) else None,
    )
