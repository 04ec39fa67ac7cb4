from datetime import date
from typing import Annotated

from ninja import Router
from pydantic import Field

from pegwise.server.dailies import services
from pegwise.server.dailies.schemas import (
    AmongGroups,
    Archive,
    Calendar,
    CalendarEntry,
    Daily,
    DailyMode,
    Today,
    among_groups,
    present_days,
)
from pegwise.server.dailies.services import MODES, last_closed_day
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.http.routes import Day, Limit
from pegwise.server.passes.services import require_mode
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.rankings.services import statistics_of

router = Router(tags=["dailies"])

Month = Annotated[str, Field(pattern=r"^2[0-9]{3}-(0[1-9]|1[0-2])$", examples=["2027-03"])]


@router.get("/dailies", auth=even_suspended, response=Today)
def get_today(request: PlayerRequest) -> Today:
    """Both dailies as they stand for this player. It starts no game."""
    player, now = request.auth, clock.now()
    today, statistics = clock.day_of(now), statistics_of(player)
    open_days = dict(StoredGame.objects.filter(player=player, finished_at=None).values_list("mode", "day"))
    return Today(
        items=[present_days(player, mode, [open_days.get(mode) or today])[0] for mode in MODES],
        streak=services.daily_streak(statistics),
        best_streak=statistics.best_daily_streak,
        now=now,
        today=today,
        next_day_at=clock.start_of(today + clock.ONE_DAY),
    )


@router.get("/dailies/{mode}", response=Archive)
def list_archive(
    request: PlayerRequest, mode: DailyMode, cursor: Day | None = None, limit: Limit = 30
) -> Archive:
    """Closed days with their secrets, latest first. `cursor` is the day to start from."""
    require_mode(request.auth, mode)
    latest = min(cursor or date.max, last_closed_day())
    left = (latest - services.first_day(mode)).days + 1
    days = [latest - back * clock.ONE_DAY for back in range(min(left, limit))]
    following = days[-1] - clock.ONE_DAY if left > limit else None
    return Archive(items=present_days(request.auth, mode, days), next=following)


@router.get("/dailies/{mode}/{day}", auth=even_suspended, response=Daily)
def get_daily(request: PlayerRequest, mode: DailyMode, day: Day) -> Daily:
    """One day, open or closed."""
    if not services.first_day(mode) <= day <= clock.today():
        raise ProblemError(404, "unknown_day", f"there is no daily for {day}")
    # A closed day is part of the archive, but a player's own result outlasts their Pass.
    if (
        day <= last_closed_day()
        and not StoredGame.objects.filter(player=request.auth, mode=mode, day=day).exists()
    ):
        require_mode(request.auth, mode)
    return present_days(request.auth, mode, [day])[0]


@router.get("/dailies/{mode}/{day}/groups", response=AmongGroups)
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
def get_calendar(request: PlayerRequest, month: Month | None = None) -> Calendar:
    """The player's dailies in one month, by default this one."""
    first = date.fromisoformat(f"{month}-01") if month else clock.today()
    games = StoredGame.objects.filter(player=request.auth, day__year=first.year, day__month=first.month)
    entries = [
        {
            "day": stored.day,
            "mode": stored.mode,
            "game": stored.id,
            "status": stored.status,
            "tries": stored.tries,
        }
        for stored in games.order_by("day", "mode")
    ]
    return Calendar(items=list(map(CalendarEntry.model_validate, entries)))
