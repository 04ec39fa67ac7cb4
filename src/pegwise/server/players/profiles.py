"""What other players see of a player. Avatars and regions come from fixed lists, which need no moderation."""

from importlib.resources import files
from typing import Any, Literal, get_args

from django.http import HttpRequest
from ninja import Router

from pegwise.server.infra.http.routes import Output, anyone
from pegwise.server.players.models import Player

Avatar = Literal[
    "cat", "dog", "bird", "fish", "rabbit", "squirrel", "turtle", "snail",
    "rocket", "ghost", "crown", "flower", "leaf", "sun", "moon", "mountain",
]  # fmt: skip

# ISO 3166-1 alpha-2, as the time zone database lists it.
REGIONS = tuple(
    line[:2]
    for line in (files("tzdata.zoneinfo") / "iso3166.tab").read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
)


class PublicProfile(Output):
    nickname: str | None
    avatar: Avatar | None
    region: str | None


def public_profile_of(player: Player) -> dict[str, Any]:
    hidden = {"nickname": None} if player.is_under("hide_nickname") else {}
    return full_profile_of(player) | hidden


def full_profile_of(player: object) -> dict[str, Any]:
    """With nothing hidden: for the player alone, or for a leaderboard, which lists no hidden nickname."""
    return {name: getattr(player, name) or None for name in ("nickname", "avatar", "region")}


router = Router(tags=["players"])


class ProfileChoices(Output):
    avatars: list[Avatar]
    regions: list[str]


@router.get("/profile-choices", auth=anyone, response=ProfileChoices)
def get_profile_choices(request: HttpRequest) -> ProfileChoices:
    return ProfileChoices(avatars=list(get_args(Avatar)), regions=list(REGIONS))
