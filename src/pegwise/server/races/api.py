"""The queue's routes. A race itself is read with GET /rooms/{code}."""

from functools import partial

from ninja import Router

from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import takes_a_code
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.races import playing, services
from pegwise.server.races.models import Waiter
from pegwise.server.races.schemas import Waiting
from pegwise.server.rounds.models import Round

router = Router(tags=["races"])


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


@router.post("/races/{code}/again", response=Waiting, openapi_extra=may_answer(409))
@partial(takes_a_code, unless=lambda player, code: playing.find(player, code) is not None)
@handles_own_retries
def race_again(request: PlayerRequest, code: TypedCode) -> Waiting:
    """The queue, in which this race's rival comes first. Send it again in the same way."""
    return _present(services.ask_again(request.auth, code))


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
