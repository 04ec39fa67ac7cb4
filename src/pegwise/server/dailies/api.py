from datetime import date
from typing import Annotated

from ninja import Query, Router
from pydantic import Field

from pegwise.server.dailies import services
from pegwise.server.dailies.calendar import CHALLENGE, last_closed_day, today_of
from pegwise.server.dailies.group_results import WEEK, GroupDays, group_days
from pegwise.server.dailies.schemas import (
    AmongGroups,
    Archive,
    Calendar,
    Daily,
    DailyMode,
    Today,
    among_groups,
    present_calendar,
    present_days,
    present_today,
)
from pegwise.server.games.models import StoredGame
from pegwise.server.groups import services as groups
from pegwise.server.groups.api import takes_a_group_code
from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.http.routes import Day, Limit
from pegwise.server.passes.services import require_mode
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.pupils import open_to_pupils
from pegwise.server.rankings.statistics import skipped_days

router = Router(tags=["dailies"])

Month = Annotated[str, Field(pattern=r"^2[0-9]{3}-(0[1-9]|1[0-2])$", examples=["2027-03"])]


@router.get("/dailies", auth=even_suspended, response=Today)
@open_to_pupils
def get_today(request: PlayerRequest) -> Today:
    """Both dailies as they stand for this player. It starts no game."""
    return present_today(request.auth, list(StoredGame.objects.filter(player=request.auth, finished_at=None)))


@router.get("/dailies/{mode}", response=Archive)
@open_to_pupils
def list_archive(
    request: PlayerRequest, mode: DailyMode, cursor: Day | None = None, limit: Limit = 30
) -> Archive:
    """Closed days with their secrets, latest first. `cursor` is the day to start from."""
    require_mode(request.auth, mode)
    latest = min(cursor or date.max, last_closed_day(mode))
    left = (latest - services.first_day(mode)).days + 1
    days = [latest - back * clock.ONE_DAY for back in range(min(left, limit))]
    following = days[-1] - clock.ONE_DAY if left > limit else None
    return Archive(items=present_days(request.auth, mode, days), next=following)


@router.get("/dailies/{mode}/{day}", auth=even_suspended, response=Daily)
@open_to_pupils
def get_daily(request: PlayerRequest, mode: DailyMode, day: Day) -> Daily:
    """One day, open or closed."""
    today = today_of(request.auth, mode)
    # In the west, the first date that can be played may be before the first that anyone has.
    if not min(services.first_day(mode), today) <= day <= today:
        raise ProblemError(404, "unknown_day", f"there is no daily for {day}")
    # A closed day is part of the archive, but a player's own result outlasts their Pass.
    if (
        day <= last_closed_day(mode)
        and not StoredGame.objects.filter(player=request.auth, mode=mode, day=day).exists()
    ):
        require_mode(request.auth, mode)
    return present_days(request.auth, mode, [day])[0]


@router.get("/dailies/{mode}/{day}/groups", response=AmongGroups)
@open_to_pupils
def get_daily_among_groups(request: PlayerRequest, mode: DailyMode, day: Day) -> AmongGroups:
    """Empty until the player has finished it, and for a player who is kept from leaderboards."""
    player = request.auth
    own = StoredGame.objects.filter(player=player, mode=mode, day=day).exclude(finished_at=None).first()
    return (
        among_groups(player, own)
        if own and not player.is_under("restrict_leaderboards")
        else AmongGroups(items=[])
    )


@router.get("/me/calendar", auth=even_suspended, response=Calendar)
@open_to_pupils
def get_calendar(request: PlayerRequest, month: Month | None = None) -> Calendar:
    """The player's dailies in one month, by default this one."""
    first = date.fromisoformat(f"{month}-01") if month else today_of(request.auth, CHALLENGE)
    games = StoredGame.objects.filter(player=request.auth, day__year=first.year, day__month=first.month)
    skipped = [day for day in skipped_days(request.auth.pk) if day.replace(day=1) == first.replace(day=1)]
    return Calendar(items=present_calendar(games), skipped=sorted(skipped))


@router.get("/groups/{code}/days", response=GroupDays, tags=["groups"])
@takes_a_group_code
def list_group_days(
    request: PlayerRequest, code: str, days: Annotated[int, Query(ge=1, le=WEEK)] = WEEK
) -> GroupDays:
    """How the members did in the Daily challenge, on the viewer's date and those before it."""
    return group_days(request.auth, groups.joined(request.auth, code), days)
