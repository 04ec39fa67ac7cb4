"""Reading a leaderboard. No statement here grows with the number of players."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pegwise.server.groups.models import Group
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.rankings import histogram

_NO_LIMIT = 1_000_000
_STANDINGS = "SELECT score, points, player_id, listed FROM standings_standing WHERE board = %s"
# Not ordered, and with a limit that keeps `listed` outside: nothing tempts a planner to walk a leaderboard.
_MEMBERS = (
    f"FROM ({_STANDINGS} AND player_id IN (SELECT player_id FROM groups_membership WHERE group_id = %s) "
    f"LIMIT {_NO_LIMIT}) AS member WHERE listed"
)
# Each row also tells how many members are listed, and how many are above a score.
_COUNTED_MEMBERS = (
    "SELECT score, points, player_id, COUNT(*) OVER () AS members, "
    f"COUNT(*) FILTER (WHERE score > %s) OVER () AS above {_MEMBERS}"
)
_TOP = (
    "SELECT standing.*, nickname, avatar, region "
    "FROM ({} ORDER BY score DESC, player_id LIMIT %s) AS standing "
    "JOIN players_player ON id = player_id ORDER BY score DESC, player_id"
)


class Place(NamedTuple):
    rank: int
    score: int
    points: int
    player_id: int
    nickname: str
    avatar: str
    region: str


@dataclass(frozen=True, slots=True)
class Table:
    top: list[Place]
    # The rank that the viewer has, or would have with a nickname.
    viewer: Place
    players: int


def open_table(leaderboard: str, region: str, viewer: Player, limit: int) -> Table:
    """The world's table, or a region's."""
    scope, values = ("", []) if region == histogram.WORLD else ("AND region = %s", [region])
    top = statements.rows(_TOP.format(f"{_STANDINGS} AND listed {scope}"), [leaderboard, *values, limit])
    own = _unranked(leaderboard, viewer)
    rank = histogram.count_above(leaderboard, region, own.score) + 1
    return Table(_ranked(top), own._replace(rank=rank), histogram.count_all(leaderboard, region))


def group_table(leaderboard: str, group: Group, viewer: Player, limit: int = _NO_LIMIT) -> Table:
    own = _unranked(leaderboard, viewer)
    top = statements.rows(_TOP.format(_COUNTED_MEMBERS), [own.score, leaderboard, group.pk, limit])
    listed, above = top[0][3:5] if top else (0, 0)
    return Table(_ranked(top), own._replace(rank=above + 1), listed)


def _unranked(leaderboard: str, viewer: Player) -> Place:
    found = statements.rows(f"{_STANDINGS} AND player_id = %s", [leaderboard, viewer.pk])
    score, points = found[0][:2] if found else (0, 0)
    return Place(0, score, points, viewer.pk, viewer.nickname, viewer.avatar, viewer.region)


def _ranked(top: list[tuple[Any, ...]]) -> list[Place]:
    """Equal scores share a rank, and the next one counts them all: 1, 1, 3."""
    rank_of: dict[int, int] = {}
    return [
        Place(rank_of.setdefault(score, position), score, points, player_id, nickname, avatar, region)
        for position, (score, points, player_id, *_, nickname, avatar, region) in enumerate(top, 1)
    ]
