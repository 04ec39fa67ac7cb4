from typing import get_args

from django.http import HttpRequest
from ninja import Router

from pegwise.server.limits.allowances import GUESTS
from pegwise.server.limits.clients import address_of
from pegwise.server.limits.services import spend
from pegwise.server.players import services
from pegwise.server.players.choices import REGIONS, Avatar
from pegwise.server.players.cookie import set_cookie
from pegwise.server.web.bodies import Output
from pegwise.server.web.origins import anyone

router = Router(tags=["players"])


class Session(Output):
    token: str


@router.post("/guests", auth=anyone, response={201: Session})
def create_guest(request: HttpRequest) -> Session:
    """Make a new guest. Like every answer that holds a token, this sets the page's cookie too."""
    spend(GUESTS, address_of(request))
    token = services.create_guest()
    set_cookie(request, token)
    return Session(token=token)


class ProfileChoices(Output):
    avatars: list[Avatar]
    regions: list[str]


@router.get("/profile-choices", auth=anyone, response=ProfileChoices)
def get_profile_choices(request: HttpRequest) -> ProfileChoices:
    return ProfileChoices(avatars=list(get_args(Avatar)), regions=list(REGIONS))
