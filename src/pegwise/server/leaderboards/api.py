from functools import partial
from typing import Literal

from django.http import HttpResponse
from django.utils.translation import pgettext
from ninja import Router
from pydantic import Field

from pegwise.server.groups import services as groups
from pegwise.server.infra import clock
from pegwise.server.infra.http.bodies import Day, Output
from pegwise.server.infra.http.paging import Limit
from pegwise.server.infra.http.problems import may_answer
from pegwise.server.infra.http.spreadsheets import (
    ANSWERS_CSV,
    ANSWERS_WORKBOOK,
    Language,
    Rows,
    csv_response,
    workbook_response,
)
from pegwise.server.leaderboards.scopes import Scope, table_for
from pegwise.server.passes.services import require_pass
from pegwise.server.players.auth import PlayerRequest
from pegwise.server.players.codes import TypedCode
from pegwise.server.players.guessing import takes_a_code
from pegwise.server.players.handles import Handle, handle_of
from pegwise.server.players.models import Player
from pegwise.server.players.sanctions import refuse_restricted
from pegwise.server.players.schemas import Face, own_face_of
from pegwise.server.results import scores
from pegwise.server.results.tables import Place, group_table

router = Router(tags=["leaderboards"])

Kind = Literal["points", "daily"]
Period = Literal["all", "week"]


class Entry(Face):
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
    viewer, table = request.auth, table_for(request, _name(board, period, day), scope, group, limit)
    unranked = viewer.off_boards or (board == "daily" and not table.viewer.score)
    return Leaderboard(
        items=[_entry(place, board, viewer) for place in table.top],
        me=None if unranked else _entry(table.viewer, board, viewer),
        players=table.players,
        off_boards=viewer.off_boards,
    )


@router.get("/groups/{code}/standings.csv", openapi_extra=ANSWERS_CSV)
@partial(takes_a_code, unless=groups.is_member)
def download_standings(
    request: PlayerRequest,
    code: str,
    board: Kind = "points",
    period: Period = "all",
    day: Day | None = None,
    lang: Language | None = None,
) -> HttpResponse:
    """A group's whole table, for its owner. `lang` is as for a room's sheet."""
    file_name, lines = _standings(request.auth, code, board, _name(board, period, day))
    return csv_response(f"{file_name}.csv", lines, lang)


@router.get("/groups/{code}/standings.xlsx", openapi_extra=ANSWERS_WORKBOOK)
@partial(takes_a_code, unless=groups.is_member)
def download_standings_workbook(
    request: PlayerRequest,
    code: str,
    board: Kind = "points",
    period: Period = "all",
    day: Day | None = None,
    lang: Language | None = None,
) -> HttpResponse:
    """The same table as a workbook."""
    file_name, lines = _standings(request.auth, code, board, _name(board, period, day))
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


def _name(kind: Kind, period: Period, day: Day | None) -> str:
    day = day or clock.today()
    if kind == "daily":
        return scores.daily_leaderboard(day)
    return scores.week_leaderboard(day) if period == "week" else scores.ALL_TIME


def _entry(place: Place, kind: Kind, viewer: Player) -> Entry:
    tries, seconds = scores.tries_and_seconds(place.score) if kind == "daily" else (None, None)
    return Entry(
        **own_face_of(place),
        handle=handle_of(place.player_id),
        rank=place.rank,
        points=place.points,
        tries=tries,
        seconds=seconds,
        is_me=place.player_id == viewer.pk,
    )
