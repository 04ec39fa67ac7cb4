"""All that the page's tabs show of a player, in one answer."""

from datetime import date

from ninja import Router
from pydantic import Field

from pegwise.rules.modes import modes_with
from pegwise.server.accounts.profile_api import Me, present_me
from pegwise.server.dailies.calendar import CHALLENGE
from pegwise.server.dailies.group_results import WEEK, GroupDays, group_days
from pegwise.server.dailies.schemas import CalendarEntry, Today, present_calendar, present_today
from pegwise.server.dailies.services import games_on
from pegwise.server.duels import lists
from pegwise.server.duels.schemas import Duel, present
from pegwise.server.games import schemas as games
from pegwise.server.games.models import StoredGame
from pegwise.server.groups.models import Group
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.players.auth import PlayerRequest, even_suspended
from pegwise.server.players.codes import TypedCode, read_code
from pegwise.server.players.models import Player
from pegwise.server.players.pupils import open_to_pupils, pupil_session
from pegwise.server.progress.services import History
from pegwise.server.races.api import present_queue
from pegwise.server.races.schemas import RaceQueue
from pegwise.server.rankings.statistics import skipped_days
from pegwise.server.rooms.models import Room
from pegwise.server.sets import cups
from pegwise.server.sets.access import open_homework
from pegwise.server.sets.schemas import SetOutline, present_outline

router = Router(tags=["players"])

_FRIENDS, _DUELS = 4, 100
_PLAYED_ALONE = modes_with(referee="server", kind="single")


class Overview(Today):
    me: Me
    week: list[CalendarEntry] = Field(description="The player's Daily challenges of the last seven dates.")
    skipped: list[date] = Field(description="Those of these dates that a change of time zone took.")
    group: GroupDays | None = Field(
        description=f"One group, on the player's date: its first {_FRIENDS}, and the player."
    )
    open_games: list[games.Game] = Field(description="Solo and Custom.")
    duels: list[Duel] = Field(description=f"Those that wait for the player; {_DUELS} at most.")
    missed_wins: int
    races: RaceQueue
    sets: list[SetOutline] = Field(description="A pupil's open homework, or the cup of the group shown.")
    lesson: str | None = Field(description="For a pupil, the code of their class's open lesson.")


@router.get("/me/today", auth=even_suspended, response=Overview)
@open_to_pupils
def get_overview(request: PlayerRequest, group: TypedCode = "") -> Overview:
    """`group` is the code of the group to show. If the player isn't in it, the one last joined is shown."""
    player = request.auth
    open_games = statements.select(StoredGame, "WHERE player_id = %s AND finished_at IS NULL", player.pk)
    today = present_today(player, open_games)
    first = today.today - (WEEK - 1) * clock.ONE_DAY
    shown = None if player.is_suspended else _group(player, read_code(group))
    friends = group_days(player, shown, 1, _FRIENDS) if shown else None
    sets = [cups.this_weeks(shown)] if shown and friends and friends.members > 1 else open_homework(player)
    return Overview(
        **dict(today),
        me=present_me(player, pupil_session(request)),
        week=present_calendar(games_on(player, CHALLENGE, [first, today.today]).values()),
        skipped=sorted(day for day in skipped_days(player.pk) if day >= first),
        group=friends,
        open_games=[games.present(stored) for stored in open_games if stored.mode in _PLAYED_ALONE],
        duels=[] if player.is_suspended else present(player, lists.page_of(player, "waiting", "", _DUELS)[0]),
        missed_wins=History(player).missed_wins.count(),
        races=present_queue(player),
        sets=[present_outline(each, player) for each in sets],
        lesson=_open_lesson(player) if player.is_pupil else None,
    )


def _group(player: Player, code: str) -> Group | None:
    clause = (
        "JOIN groups_membership ON group_id = groups_group.id WHERE player_id = %s AND NOT hidden "
        "ORDER BY code = %s DESC, groups_membership.id DESC LIMIT 1"
    )
    return statements.select_one(Group, clause, player.pk, code)


def _open_lesson(pupil: Player) -> str | None:
    seated = Room.objects.filter(seats__player=pupil, seats__presence__in=("absent", "in", "left", "removed"))
    latest = seated.order_by("pk").last()
    return latest.code if latest and latest.is_open_lesson else None
