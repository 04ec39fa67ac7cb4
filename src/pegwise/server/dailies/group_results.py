"""How a group did in the Daily challenge. It is the one place that gives out another player's colours."""

from datetime import date
from functools import cache
from typing import NamedTuple

from pydantic import Field

from pegwise.rules.clue import score_checked
from pegwise.server.dailies.calendar import CHALLENGE, last_closed_day, today_of
from pegwise.server.dailies.services import games_on
from pegwise.server.games.models import StoredGame
from pegwise.server.groups.models import Group
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.routes import Output
from pegwise.server.players.handles import Handle, handle_of
from pegwise.server.players.models import Player
from pegwise.server.players.profiles import Avatar

WEEK = 7


class Friend(Output):
    nickname: str | None
    avatar: Avatar | None
    handle: Handle
    is_me: bool


class FriendsClue(Output):
    exact: int
    misplaced: int


class FriendsResult(Friend):
    tries: int | None = Field(description="Null if the game was lost.")
    clues: list[FriendsClue]
    guesses: list[str] | None = Field(
        description="Null until the viewer has finished that date, or it has closed."
    )


class GroupDay(Output):
    day: date
    played: int = Field(description="How many have finished it.")
    results: list[FriendsResult] = Field(description="Fewest tries first, then the first to have finished.")
    to_play: list[Friend] = Field(description="On the viewer's date, those who have not finished it.")


class GroupDays(Output):
    code: str
    name: str
    members: int = Field(description="Those who are kept off the leaderboards are not counted, nor shown.")
    days: list[GroupDay] = Field(description="The viewer's date first.")


class _Member(NamedTuple):
    id: int
    nickname: str
    avatar: str
    # These three are None unless they have finished that date's challenge.
    status: str | None
    secret: str
    guesses: str


# In plain SQL, since Today reads it for up to 500 members. A game whose score was deleted is left out.
_MEMBERS = (
    "SELECT players_player.id, nickname, avatar, status, secret, guesses FROM groups_membership "
    "JOIN players_player ON players_player.id = groups_membership.player_id "
    "LEFT JOIN games_game ON games_game.player_id = players_player.id AND day = %s AND mode = %s "
    "AND EXISTS (SELECT 1 FROM standings_result WHERE game_id = games_game.id) "
    "WHERE group_id = %s AND NOT off_boards "
    "ORDER BY status = 'lost', LENGTH(guesses), finished_at, groups_membership.id"
)


def group_days(viewer: Player, group: Group, count: int, most: int | None = None) -> GroupDays:
    """`most` cuts each list short, but the viewer's own result always stays."""
    today, last_closed = today_of(viewer, CHALLENGE), last_closed_day(CHALLENGE)
    days = [today - back * clock.ONE_DAY for back in range(count)]
    finished = {day for day, own in games_on(viewer, CHALLENGE, days).items() if own.finished_at}
    members = {day: _members(viewer, group, day) for day in days}

    @cache
    def friend(player_id: int, nickname: str, avatar: str) -> dict[str, object]:
        return {
            "nickname": nickname or None,
            "avatar": avatar or None,
            "handle": handle_of(player_id),
            "is_me": player_id == viewer.pk,
        }

    @cache
    def clue(secret: str, code: str) -> FriendsClue:
        return FriendsClue(**score_checked(secret, code)._asdict())

    def result(member: _Member, day: date) -> dict[str, object]:
        guesses = member.guesses.split()
        return friend(*member[:3]) | {
            "tries": len(guesses) if member.status == "won" else None,
            "clues": [clue(member.secret, code) for code in guesses],
            "guesses": guesses if day in finished or day <= last_closed else None,
        }

    def present(day: date) -> GroupDay:
        ranked = [member for member in members[day] if member.status]
        kept = [each for at, each in enumerate(ranked) if most is None or at < most or each.id == viewer.pk]
        to_play = [member for member in members[day] if day == today and not member.status]
        return GroupDay.model_validate(
            {
                "day": day,
                "played": len(ranked),
                "results": [result(member, day) for member in kept],
                "to_play": [friend(*member[:3]) for member in to_play[:most]],
            }
        )

    presented = list(map(present, days))
    return GroupDays(code=group.code, name=group.name, members=len(members[today]), days=presented)


def _members(viewer: Player, group: Group, day: date) -> list[_Member]:
    if viewer.is_under("restrict_leaderboards"):
        return []
    values = [statements.stored(StoredGame, "day", day), CHALLENGE, group.pk]
    return list(map(_Member._make, statements.read(_MEMBERS, values)))
