from django.conf import settings
from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Input, Output, anyone
from pegwise.server.notifications.push import services
from pegwise.server.notifications.push.encryption import server_key
from pegwise.server.notifications.push.models import MOST_ENDPOINT, Subscription
from pegwise.server.players.auth import PlayerRequest, even_suspended, token_of
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.players.services import digest
from pegwise.server.players.time_zones import read_zone

router = Router(tags=["push"])


class PushKey(Output):
    key: str | None = Field(description="The `applicationServerKey`. Null if the host has turned push off.")


class BrowserKeys(Input):
    p256dh: str = Field(max_length=88)
    auth: str = Field(max_length=24)


class PushAddress(Input):
    endpoint: str = Field(max_length=MOST_ENDPOINT)
    keys: BrowserKeys


class PushWishes(PushAddress):
    language: str = Field("en", max_length=20, description="English stands in for one that the server lacks.")
    duels: bool = Field(True, description="Each alert, and a duel's last day.")
    reminder_hour: int | None = Field(None, ge=0, le=23, description="For a daily reminder.")
    time_zone: str = Field("Europe/Paris", max_length=64, description="Of that hour.")


@router.get("/push-key", auth=anyone, response=PushKey)
def get_push_key(request: HttpRequest) -> PushKey:
    return PushKey(key=server_key() if settings.CONFIG.push_services else None)


@router.put("/me/push", response={204: None}, openapi_extra=may_answer(409))
@handles_own_retries
def subscribe_to_push(request: PlayerRequest, body: PushWishes) -> None:
    """For this session's device, until the session ends. It replaces what the session asked for before."""
    wishes = (
        body.model_dump(exclude={"keys"}) | body.keys.model_dump() | {"time_zone": read_zone(body.time_zone)}
    )
    services.subscribe(request.auth, Subscription(token_id=digest(token_of(request)), **wishes))


@router.patch("/me/push", response={204: None}, openapi_extra=may_answer(404, 409))
@handles_own_retries
def move_push_subscription(request: PlayerRequest, body: PushAddress) -> None:
    """For a device whose push service has given it a new address. What it asked for stays."""
    services.move(request.auth, digest(token_of(request)), body.endpoint, **body.keys.model_dump())


@router.delete("/me/push", auth=even_suspended, response={204: None})
@handles_own_retries
def unsubscribe_from_push(request: PlayerRequest) -> None:
    services.unsubscribe(request.auth, digest(token_of(request)))
