from datetime import date, datetime

from django.conf import settings
from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from pegwise.server.infra import clock
from pegwise.server.infra.http.links import share_url
from pegwise.server.infra.http.routes import Output, anyone

router = Router(tags=["site"])


class Site(Output):
    contact_email: str | None
    pass_required: bool
    pass_shop_url: str | None
    share_url: str | None = Field(description="Where shared links point; null for the page's own address.")
    has_public_address: bool = Field(description="Whether the host has said where the internet reaches it.")
    now: datetime
    today: date = Field(description="The day in Paris.")
    next_day_at: datetime


@router.get("/site", auth=anyone, response=Site)
def get_site(request: HttpRequest) -> Site:
    """What the host has set, and the server's clock."""
    config, now = settings.CONFIG, clock.now()
    today = clock.day_of(now)
    return Site(
        contact_email=config.contact_email,
        pass_required=config.pass_required,
        pass_shop_url=config.pass_shop_url if config.pass_required else None,
        share_url=share_url(request),
        has_public_address=bool(config.public_url),
        now=now,
        today=today,
        next_day_at=clock.start_of(today + clock.ONE_DAY),
    )
