from contextlib import nullcontext
from datetime import datetime

from django.http import StreamingHttpResponse
from ninja import Router
from ninja.decorators import decorate_view
from pydantic import Field

from pegwise.rules import level, level_start
from pegwise.server.accounts import profiles, services
from pegwise.server.accounts.personal_data import Export, export
from pegwise.server.accounts.sessions import ends_session, receipt_recorder
from pegwise.server.dailies.services import daily_streak
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import optional_write
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.routes import Input, Output, lane
from pegwise.server.infra.limits.services import spend
from pegwise.server.names.checks import NameText
from pegwise.server.passes.api import PassState, present_pass
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.guessing import trying_a_password
from pegwise.server.players.models import Player, Token
from pegwise.server.players.passwords import PasswordText
from pegwise.server.players.profiles import Avatar, PublicProfile, full_profile_of
from pegwise.server.players.pupils import open_in_lessons, open_to_pupils, pupil_session
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.players.time_zones import ZoneText
from pegwise.server.rankings.services import statistics_of
from pegwise.server.rankings.statistics import average_tries
from pegwise.server.rate_limits import CHANGES, EXPORTS

router = Router(tags=["players"])


class Progress(Output):
    points: int
    level: int
    level_start: int = Field(description="The points at which this level began.")
    next_level_start: int


class PupilSession(Output):
    name: str
    own_device: bool = Field(description="Otherwise the session ends after 30 idle minutes.")
    lesson: str | None = Field(description="The code of the lesson that they joined on this shared device.")
    seat_only: bool = Field(description="They tapped their name, which opens that lesson and nothing else.")


class Me(PublicProfile, Progress, PassState):
    id: int
    account: bool = Field(description="False for a guest.")
    has_progress: bool = Field(description="Games, groups or Pass days that a merge would bring.")
    created_at: datetime
    time_zone: str | None
    pupil: PupilSession | None


class ProfileChange(Input):
    """A field that is left out stays as it is, and null clears it."""

    nickname: NameText | None = None
    avatar: Avatar | None = None
    region: str | None = Field(None, max_length=10, examples=["FR"])
    time_zone: ZoneText | None = Field(
        None, description="The Daily challenge follows it. It can't be cleared."
    )


class Deletion(Input):
    password: PasswordText | None = None


class Stats(Progress):
    played: int
    wins: int
    win_rate: float = Field(description="From 0 to 1.")
    best_score: int
    average_tries: float | None = Field(description="In wins.")
    wins_by_tries: list[int] = Field(description="Wins on try 1, on try 2… up to the slowest win.")
    streak: int
    best_streak: int
    daily_streak: int
    best_daily_streak: int
    duel_wins: int
    hard_computer_wins: int


@router.get("/me", auth=even_suspended, response=Me)
@open_in_lessons
def get_me(request: PlayerRequest) -> Me:
    return present_me(request.auth, pupil_session(request))


@router.patch("/me", response=Me, openapi_extra=may_answer(409))
@open_to_pupils
def update_me(request: PlayerRequest, body: ProfileChange) -> Me:
    """A nickname that is taken gives 409 with a free one as `suggestion`."""
    spend(CHANGES, request.auth.pk)
    changed = profiles.update_profile(request.auth, body.model_dump(exclude_unset=True))
    return present_me(changed, pupil_session(request))


@router.delete("/me", auth=even_suspended, response={204: None})
@decorate_view(ends_session)
@lane("passwords")
@handles_own_retries
def delete_me(request: PlayerRequest, body: Deletion | None = None) -> None:
    """Delete everything held about the player. An account gives its password."""
    with trying_a_password(request, request.auth.nickname) if request.auth.has_account else nullcontext():
        services.delete(request.auth, body.password if body else None, receipt_recorder(request))


@router.get("/me/stats", auth=even_suspended, response=Stats)
@open_to_pupils
def get_stats(request: PlayerRequest) -> Stats:
    statistics = statistics_of(request.auth)
    wins = sum(statistics.wins_by_tries)
    derived = {
        "wins": wins,
        "win_rate": wins / statistics.played if wins else 0,
        "average_tries": average_tries(statistics.wins_by_tries),
        "daily_streak": daily_streak(request.auth, statistics),
    }
    return Stats.model_validate(vars(statistics) | derived | dict(_progress(statistics.points)))


@router.get("/me/export", auth=even_suspended, response=Export)
@lane("bulk data")
@open_to_pupils
def export_me(request: PlayerRequest) -> StreamingHttpResponse:
    with optional_write():
        spend(EXPORTS, request.auth.pk)
    headers = {"Content-Disposition": f'attachment; filename="pegwise-{clock.today()}.json"'}
    return StreamingHttpResponse(export(request.auth), "application/json; charset=utf-8", headers=headers)


def present_me(player: Player, session: Token | None) -> Me:
    """`session` is a pupil's."""
    pupil = (
        PupilSession(
            name=player.pupil_name,
            own_device=session.idle_at is None,
            lesson=session.lesson or None,
            seat_only=session.seat_only,
        )
        if session
        else None
    )
    return Me(
        **full_profile_of(player),
        **dict(_progress(0 if session and session.seat_only else statistics_of(player).points)),
        **dict(present_pass(player)),
        id=player.pk,
        account=player.has_account,
        has_progress=profiles.has_progress(player),
        created_at=player.created_at,
        time_zone=player.time_zone or None,
        pupil=pupil,
    )


def _progress(points: int) -> Progress:
    number = level(points)
    return Progress(
        points=points, level=number, level_start=level_start(number), next_level_start=level_start(number + 1)
    )
