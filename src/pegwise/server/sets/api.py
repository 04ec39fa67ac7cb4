from uuid import UUID

from ninja import Router, Status
from pydantic import Field

from pegwise.server.games import schemas as games
from pegwise.server.groups import services as groups
from pegwise.server.groups.api import takes_a_group_code
from pegwise.server.groups.models import Membership
from pegwise.server.infra.http.problems import ProblemError, may_answer
from pegwise.server.infra.http.routes import Input, Output
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.handles import Handle, read_handle
from pegwise.server.players.pupils import open_to_pupils
from pegwise.server.sets import access, cups, services
from pegwise.server.sets.schemas import Set, SetResult, present, present_results, sees_others

router = Router(tags=["sets"])


class Sets(Output):
    items: list[Set]


class SetGameNumber(Input):
    number: int = Field(description="Counted from 1. The codes before it must be finished.")


class SetResults(Output):
    items: list[SetResult | None] = Field(description="For each code; null until they have finished it.")


@router.get("/groups/{code}/cup", response=Set)
@takes_a_group_code
def get_cup(request: PlayerRequest, code: str) -> Set:
    """This week's, for a member of a group of two or more."""
    group = groups.joined(request.auth, code)
    cup = cups.this_weeks(group)
    if not cup.code and not group.memberships.all()[1:].exists():
        raise ProblemError(404, "no_cup", "a group has a cup once it has two members")
    return present(cup, request.auth)


@router.get("/me/sets", response=Sets)
@open_to_pupils
def list_sets(request: PlayerRequest) -> Sets:
    """The homework and the cups that are open to the player."""
    player = request.auth
    found = [*access.open_homework(player), *map(cups.this_weeks, cups.groups_with_a_cup(player))]
    return Sets(items=[present(each, player) for each in found])


@router.get("/sets/{id}", response=Set)
@open_to_pupils
def get_set(request: PlayerRequest, id: UUID) -> Set:
    return present(access.find(request.auth, id), request.auth)


@router.post("/sets/{id}/games", response={200: games.Game, 201: games.Game}, openapi_extra=may_answer(409))
@open_to_pupils
def start_set_game(request: PlayerRequest, id: UUID, body: SetGameNumber) -> Status[games.Game]:
    """Start the game of one code (201), or give the one that the player has (200)."""
    stored, new = access.play(request.auth, id, body.number)
    return Status(201 if new else 200, games.present(stored))


@router.get("/sets/{id}/players/{handle}", response=SetResults)
def list_set_results(request: PlayerRequest, id: UUID, handle: Handle) -> SetResults:
    """The games of someone in a cup's standings."""
    cup, named = access.find(request.auth, id), read_handle(handle)
    listed = Membership.objects.filter(group=cup.group_id or 0, player__off_boards=False)
    # A handle from a room must not lead to its player's nickname in a group.
    if (
        not named
        or named.room_id
        or not sees_others(request.auth)
        or not listed.filter(player=named.player_id).exists()
    ):
        raise services.not_found()
    return SetResults(items=present_results(cup, request.auth, named.player_id))
