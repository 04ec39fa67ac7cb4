from datetime import datetime

from django.http import HttpRequest
from ninja import Router
from pydantic import Field, JsonValue

from pegwise.server.accounts import devices, sessions
from pegwise.server.accounts.api import Session
from pegwise.server.infra.http.links import qr_code_uri, shared_link
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Input, Output, anyone
from pegwise.server.infra.limits.services import spend
from pegwise.server.players.auth import PlayerRequest, even_suspended, token_of
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import trying_a_code
from pegwise.server.players.profiles import PublicProfile, full_profile_of
from pegwise.server.players.receipts.services import change_of, handles_own_retries
from pegwise.server.rankings.services import statistics_of
from pegwise.server.rate_limits import CHANGES

router = Router(tags=["accounts"])


class NewDeviceLink(Input):
    storage: dict[str, JsonValue] = Field(
        default={}, description="For the other device. Like any body, it holds 64 KiB at most."
    )


class DeviceLink(Output):
    code: str = Field(description="Whoever has it gets in, once.")
    url: str
    qr_code: str = Field(description="The `url`, as a picture's `data:` address.")
    expires_at: datetime


class LinkedPlayer(PublicProfile):
    id: int
    played: int = Field(description="The games that count for points.")
    storage: dict[str, JsonValue]


@router.post("/me/device-links", response={201: DeviceLink})
@handles_own_retries
def create_device_link(request: PlayerRequest, body: NewDeviceLink | None = None) -> DeviceLink:
    """Good once, and for 5 minutes. The player's earlier link stops working."""
    spend(CHANGES, request.auth.pk)
    code, link = devices.create_link(request.auth, token_of(request), body.storage if body else {})
    url = shared_link(request, f"/link/{code}")
    return DeviceLink(code=code, url=url, qr_code=qr_code_uri(url), expires_at=link.expires_at)


@router.delete("/me/device-links", auth=even_suspended, response={204: None})
@handles_own_retries
def cancel_device_link(request: PlayerRequest) -> None:
    devices.delete_links(request.auth)


@router.get("/device-links/{code}", auth=anyone, response=LinkedPlayer)
def get_device_link(request: HttpRequest, code: TypedCode) -> LinkedPlayer:
    """Whom a device would become. Reading it doesn't use the link up."""
    with trying_a_code(request, None):
        link = devices.find_link(code)
    player = link.token.player
    return LinkedPlayer(
        **full_profile_of(player), id=player.pk, played=statistics_of(player).played, storage=link.storage
    )


@router.post(
    "/device-links/{code}/sessions", auth=anyone, response={201: Session}, openapi_extra=may_answer(401)
)
@handles_own_retries
def use_device_link(request: HttpRequest, code: TypedCode) -> Session:
    """A token for the link's player. It merges no guest."""
    with trying_a_code(request, None):
        token = devices.use_link(code, change_of(request, ""))
    sessions.enter(request, token)
    return Session(token=token)
