"""The leaderboards' routes, and a group's sheet."""

from functools import partial
from typing import Literal

from django.http import HttpResponse
from django.utils.translation import pgettext
from ninja import Router
from pydantic import Field

from pegwise.server.groups import services as groups
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import optional_write
from pegwise.server.infra.http.problems import ProblemError, may_answer
from pegwise.server.infra.http.routes import Day, Limit, Output, lane
from pegwise.server.infra.http.spreadsheets import (
    ANSWERS_CSV,
    ANSWERS_WORKBOOK,
    Language,
    Rows,
    csv_response,
    workbook_response,
)
from pegwise.server.passes.services import require_pass
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import takes_a_code, trying_a_code
from pegwise.server.players.handles import Handle, handle_of
from pegwise.server.players.models import Player
from pegwise.server.players.profiles import PublicProfile, full_profile_of
from pegwise.server.players.services import refuse_restricted
from pegwise.server.rankings import histogram, scores
from pegwise.server.rankings.ratings.formula import Strength
from pegwise.server.rankings.ratings.listing import unlist_inactive
from pegwise.server.rankings.ratings.services import stored_rating
from pegwise.server.rankings.scores import RATING
from pegwise.server.rankings.tables import Place, Table, group_table, open_table

Scope = Literal["world", "region", "group"]


def table_for(request: PlayerRequest, leaderboard: str, scope: Scope, group: str, limit: int) -> Table:
    viewer = request.auth
    refuse_restricted(viewer, "leaderboards")
    require_pass(viewer)
    if scope == "group":
        if not group:
            raise ProblemError(422, "invalid_input", "group: this scope needs a group's code", field="group")
        with trying_a_code(request, viewer, unless=lambda: groups.is_member(viewer, group)):
            return group_table(leaderboard, groups.joined(viewer, group), viewer, limit)
    if scope == "region" and not viewer.region:
        raise ProblemError(422, "no_region", "choose a region first, with PATCH /me", field="scope")
    return open_table(leaderboard, viewer.region if scope == "region" else histogram.WORLD, viewer, limit)


router = Router(tags=["leaderboards"])

WhyUnranked = Literal["off_boards", "provisional", "inactive"]


class RatingEntry(PublicProfile):
    handle: Handle
    rank: int
    rating: int
    is_me: bool


class RatingLeaderboard(Output):
    items: list[RatingEntry]
    me: RatingEntry | None = Field(
        description="The viewer's rank, or the one that a nickname would give them."
    )
    unranked: WhyUnranked | None = Field(description="Why `me` is null.")
    provisional_for: int = Field(description="How many more races the viewer's rating is provisional for.")
    players: int = Field(description="How many the whole board lists.")


# Before the next route, which would take "rating" for its `board`.
@router.get("/leaderboards/rating", response=RatingLeaderboard, openapi_extra=may_answer(404))
def get_rating_leaderboard(
    request: PlayerRequest, scope: Scope = "world", group: TypedCode = "", limit: Limit = 50
) -> RatingLeaderboard:
    """Those whose rating is past provisional, and who have had a rated race in the last 30 days."""
    # Only those since the last sweep are left.
    with optional_write():
        unlist_inactive()
    viewer, table = request.auth, table_for(request, RATING, scope, group, limit)
    own = stored_rating(viewer)
    provisional_for = (own.strength if own else Strength()).provisional_for
    unranked: WhyUnranked | None = None
    if viewer.off_boards:
        unranked = "off_boards"
    elif not (own and own.ranked_until):
        unranked = "provisional" if provisional_for else "inactive"
    return RatingLeaderboard(
        items=[_rating_entry(place, viewer) for place in table.top],
        me=None if unranked else _rating_entry(table.viewer, viewer),
        unranked=unranked,
        provisional_for=provisional_for,
        players=table.players,
    )


def _rating_entry(place: Place, viewer: Player) -> RatingEntry:
    return RatingEntry(
        **full_profile_of(place),
        handle=handle_of(place.player_id),
        rank=place.rank,
        rating=place.score,
        is_me=place.player_id == viewer.pk,
    )


Kind = Literal["points", "daily"]
Period = Literal["all", "week"]


class Entry(PublicProfile):
    handle: Handle
    rank: int
    points: int
    tries: int | None = Field(description="On the daily board.")
    seconds: int | None = Field(description="On the daily board.")
    is_me: bool


class Leaderboard(Output):
    items: list[Entry]
    me: Entry | None = Field(
        description="The viewer's rank, or the one that a nickname would give them. "
        "Null on a daily board that they have not won, and for a player who is kept off the boards."
    )
    players: int = Field(description="How many the whole board lists.")
    off_boards: bool = Field(description="Whether a moderator keeps the viewer off the boards.")


@router.get("/leaderboards/{board}", response=Leaderboard, openapi_extra=may_answer(404))
def get_leaderboard(
    request: PlayerRequest,
    board: Kind,
    scope: Scope = "world",
    group: TypedCode = "",
    period: Period = "all",
    day: Day | None = None,
    limit: Limit = 50,
) -> Leaderboard:
    """The top of a board, and the viewer's rank. `day` picks another daily or another week than today's."""
    viewer, table = (
        request.auth,
        table_for(request, _name(request.auth, board, period, day), scope, group, limit),
    )
    unranked = viewer.off_boards or (board == "daily" and not table.viewer.score)
    return Leaderboard(
        items=[_entry(place, board, viewer) for place in table.top],
        me=None if unranked else _entry(table.viewer, board, viewer),
        players=table.players,
        off_boards=viewer.off_boards,
    )


@router.get("/groups/{code}/standings.csv", openapi_extra=ANSWERS_CSV)
@partial(takes_a_code, unless=groups.is_member)
@lane("bulk data")
def download_standings(
    request: PlayerRequest,
    code: str,
    board: Kind = "points",
    period: Period = "all",
    day: Day | None = None,
    lang: Language | None = None,
) -> HttpResponse:
    """A group's whole table, for its owner. `lang` is as for a room's sheet."""
    file_name, lines = _standings(request.auth, code, board, _name(request.auth, board, period, day))
    return csv_response(f"{file_name}.csv", lines, lang)


@router.get("/groups/{code}/standings.xlsx", openapi_extra=ANSWERS_WORKBOOK)
@partial(takes_a_code, unless=groups.is_member)
@lane("bulk data")
def download_standings_workbook(
    request: PlayerRequest,
    code: str,
    board: Kind = "points",
    period: Period = "all",
    day: Day | None = None,
    lang: Language | None = None,
) -> HttpResponse:
    """The same table as a workbook."""
    file_name, lines = _standings(request.auth, code, board, _name(request.auth, board, period, day))
    return workbook_response(f"{file_name}.xlsx", lines, lang)


def _standings(owner: Player, code: str, board: Kind, leaderboard: str) -> tuple[str, Rows]:
    refuse_restricted(owner, "leaderboards")
    require_pass(owner)
    group = groups.owned(owner, code)
    columns = ["rank", "nickname", "points", *(["tries", "seconds"] if board == "daily" else [])]
    entries = [_entry(place, board, owner) for place in group_table(leaderboard, group, owner).top]
    return f"{group.name} - {leaderboard}", _lines(columns, entries)


def _lines(columns: list[str], entries: list[Entry]) -> Rows:
    yield [pgettext("sheet", column) for column in columns]
    for entry in entries:
        yield [getattr(entry, column) for column in columns]


def _name(viewer: Player, kind: Kind, period: Period, day: Day | None) -> str:
    if kind == "daily":
        return scores.daily_leaderboard(day or viewer.date_at(clock.now()))
    return scores.week_leaderboard(day or clock.today()) if period == "week" else scores.ALL_TIME


def _entry(place: Place, kind: Kind, viewer: Player) -> Entry:
    tries, seconds = scores.tries_and_seconds(place.score) if kind == "daily" else (None, None)
    return Entry(
        **full_profile_of(place),
        handle=handle_of(place.player_id),
        rank=place.rank,
        points=place.points,
        tries=tries,
        seconds=seconds,
        is_me=place.player_id == viewer.pk,
    )
