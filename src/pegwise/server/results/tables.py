"""Reading a leaderboard. No statement here grows with the number of players."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pegwise.server.groups.models import Group
from pegwise.server.infra.database import statements
from pegwise.server.players.models import Player
from pegwise.server.results import histogram

_WITH_PLAYERS = (
    "SELECT score, points, player.id, nickname, avatar, player.region "
    "FROM ({}) AS standing JOIN players_player AS player ON player.id = player_id WHERE listed"
)
_STANDINGS = "SELECT score, points, player_id, listed FROM standings_standing WHERE board = %s"
# Not ordered, and with a limit that keeps `listed` outside: nothing tempts a planner to walk a leaderboard.
_MEMBERS = "AND player_id IN (SELECT player_id FROM groups_membership WHERE group_id = %s) LIMIT 1000000"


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
    top = _ranked(
        f"AND listed {scope} ORDER BY score DESC, player_id LIMIT %s", [leaderboard, *values, limit]
    )
    own = _unranked(leaderboard, viewer)
    rank = histogram.count_above(leaderboard, region, own.score) + 1
    return Table(top, own._replace(rank=rank), histogram.count_all(leaderboard, region))


def group_table(leaderboard: str, group: Group, viewer: Player, limit: int | None) -> Table:
    members, own = _ranked(_MEMBERS, [leaderboard, group.pk]), _unranked(leaderboard, viewer)
    rank = sum(place.score > own.score for place in members) + 1
    return Table(members[:limit], own._replace(rank=rank), len(members))


def _unranked(leaderboard: str, viewer: Player) -> Place:
    found = statements.rows(f"{_STANDINGS} AND player_id = %s", [leaderboard, viewer.pk])
    score, points = found[0][:2] if found else (0, 0)
    return Place(0, score, points, viewer.pk, viewer.nickname, viewer.avatar, viewer.region)


def _ranked(clause: str, parameters: list[Any]) -> list[Place]:
    """Equal scores share a rank, and the next one counts them all: 1, 1, 3."""
    rows = statements.rows(_WITH_PLAYERS.format(f"{_STANDINGS} {clause}"), parameters)
    rank_of: dict[int, int] = {}
    return [
        Place(rank_of.setdefault(row[0], position), *row)
        for position, row in enumerate(sorted(rows, key=lambda row: (-row[0], row[2])), 1)
    ]
