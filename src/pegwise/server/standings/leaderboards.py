"""Reading a board. No query here grows with the number of players."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from pegwise.server.database import statements
from pegwise.server.groups.models import Group
from pegwise.server.players.models import Player
from pegwise.server.standings import histogram
from pegwise.server.standings.models import Standing

_MEMBERS = (
    "SELECT player_id, score, points, listed FROM standings_standing "
    "WHERE board = %s AND player_id IN (SELECT player_id FROM groups_membership WHERE group_id = %s)"
)


class Place(NamedTuple):
    rank: int
    standing: Standing


@dataclass(frozen=True, slots=True)
class Table:
    top: list[Place]
    # The rank that the viewer has, or would have with a nickname.
    viewer: Place
    players: int


def open_table(board: str, region: str, viewer: Player, limit: int) -> Table:
    """The world's table, or a region's."""
    listed = Standing.objects.filter(board=board, listed=True)
    if region != histogram.WORLD:
        listed = listed.filter(region=region)
    top = _ranked(list(listed.order_by("-score", "player_id")[:limit]))
    own = _own(board, viewer)
    rank = histogram.count_above(board, region, own.score) + 1
    return Table(top, Place(rank, own), histogram.count_all(board, region))


def group_table(board: str, group: Group, viewer: Player, limit: int | None) -> Table:
    # Filtered and sorted here, so that the database has no reason to walk the whole board's index.
    members = statements.rows(_MEMBERS, [board, group.pk])
    listed = sorted((-score, player, points) for player, score, points, is_listed in members if is_listed)
    top = [
        Standing(player_id=player, score=-score, points=points) for score, player, points in listed[:limit]
    ]
    own = _own(board, viewer)
    return Table(_ranked(top), Place(bisect_left(listed, (-own.score,)) + 1, own), len(listed))


def _own(board: str, viewer: Player) -> Standing:
    own = Standing.objects.filter(player=viewer, board=board).first()
    own = own or Standing(board=board, score=0, points=0, listed=False)
    own.player = viewer
    return own


def _ranked(ordered: list[Standing]) -> list[Place]:
    """Equal scores share a rank, and the next one counts them all: 1, 1, 3."""
    players = Player.objects.in_bulk([standing.player_id for standing in ordered])
    places: list[Place] = []
    for standing in ordered:
        # A player can be deleted between the two queries.
        if player := players.get(standing.player_id):
            standing.player = player
            tied = places and places[-1].standing.score == standing.score
            places.append(Place(places[-1].rank if tied else len(places) + 1, standing))
    return places
