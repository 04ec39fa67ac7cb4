from typing import get_args

from django.http import HttpRequest
from ninja import Router

from pegwise.server.infra.http.bodies import Output
from pegwise.server.infra.http.origins import anyone
from pegwise.server.players.choices import REGIONS, Avatar

router = Router(tags=["players"])


class ProfileChoices(Output):
    avatars: list[Avatar]
    regions: list[str]


@router.get("/profile-choices", auth=anyone, response=ProfileChoices)
def get_profile_choices(request: HttpRequest) -> ProfileChoices:
    return ProfileChoices(avatars=list(get_args(Avatar)), regions=list(REGIONS))
