from datetime import datetime
from functools import partial

from ninja import Router
from pydantic import Field

from pegwise.server.groups import models, services
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Input, Output
from pegwise.server.infra.limits.services import spend
from pegwise.server.names.checks import NameText
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.guessing import takes_a_code
from pegwise.server.players.handles import Handle, handle_of
from pegwise.server.players.models import Player
from pegwise.server.players.profiles import PublicProfile, public_profile_of
from pegwise.server.rate_limits import CHANGES

router = Router(tags=["groups"])
takes_a_group_code = partial(takes_a_code, unless=services.is_member)


class GroupName(Input):
    name: NameText


class Group(Output):
    code: str
    name: str
    members: int
    is_member: bool
    is_owner: bool


class Groups(Output):
    items: list[Group]
    hidden: list[str] = Field(description="The codes of those that a moderator has hidden.")


class Member(PublicProfile):
    id: int = Field(description="Names this member in this group alone.")
    handle: Handle
    is_owner: bool
    is_me: bool
    joined_at: datetime


class Members(Output):
    items: list[Member]


@router.post("/groups", response={201: Group}, openapi_extra=may_answer(409))
def create_group(request: PlayerRequest, body: GroupName) -> Group:
    spend(CHANGES, request.auth.pk)
    return _present(services.create(request.auth, body.name), request.auth)


@router.get("/groups", response=Groups)
def list_groups(request: PlayerRequest) -> Groups:
    """The groups that the player is in, in the order joined."""
    mine = models.Membership.objects.filter(player=request.auth).select_related("group").order_by("pk")
    groups = [membership.group for membership in mine]
    return Groups(
        items=[_present(group, request.auth) for group in groups if not group.hidden],
        hidden=[group.code for group in groups if group.hidden],
    )


@router.get("/groups/{code}", response=Group)
@takes_a_group_code
def get_group(request: PlayerRequest, code: str) -> Group:
    """Look a group up without joining it."""
    return _present(services.find(request.auth, code), request.auth)


@router.patch("/groups/{code}", response=Group)
@takes_a_group_code
def rename_group(request: PlayerRequest, code: str, body: GroupName) -> Group:
    spend(CHANGES, request.auth.pk)
    return _present(services.rename(request.auth, code, body.name), request.auth)


@router.post("/groups/{code}/code", response=Group)
@takes_a_group_code
def change_group_code(request: PlayerRequest, code: str) -> Group:
    """The owner draws a new code. The old one stops working, and the members stay."""
    spend(CHANGES, request.auth.pk)
    return _present(services.change_code(request.auth, code), request.auth)


@router.post("/groups/{code}/members", response=Group, openapi_extra=may_answer(409))
@takes_a_group_code
def join_group(request: PlayerRequest, code: str) -> Group:
    """Joining again changes nothing."""
    return _present(services.join(request.auth, code), request.auth)


@router.get("/groups/{code}/members", response=Members)
@takes_a_group_code
def list_members(request: PlayerRequest, code: str) -> Members:
    group = services.joined(request.auth, code)
    members = [
        Member(
            **public_profile_of(membership.player),
            id=membership.pk,
            handle=handle_of(membership.player_id),
            is_owner=membership.player_id == group.owner_id,
            is_me=membership.player_id == request.auth.pk,
            joined_at=membership.joined_at,
        )
        for membership in group.memberships.select_related("player").order_by("joined_at", "pk")
    ]
    return Members(items=members)


@router.delete("/groups/{code}/members/me", response={204: None})
@takes_a_group_code
def leave_group(request: PlayerRequest, code: str) -> None:
    """The oldest member succeeds an owner who leaves, and the last to leave ends the group."""
    services.leave(request.auth, code)


@router.delete("/groups/{code}/members/{id}", response={204: None})
@takes_a_group_code
def remove_member(request: PlayerRequest, code: str, id: int) -> None:
    services.remove_member(request.auth, code, id)


def _present(group: models.Group, viewer: Player) -> Group:
    counts = (
        "SELECT COUNT(*), COUNT(*) FILTER (WHERE player_id = %s) FROM groups_membership WHERE group_id = %s"
    )
    [(members, own)] = statements.read(counts, [viewer.pk, group.pk])
    return Group(
        code=group.code,
        name=group.name,
        members=members,
        is_member=own > 0,
        is_owner=group.owner_id == viewer.pk,
    )
