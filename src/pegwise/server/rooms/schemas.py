"""Rooms as the API takes and shows them."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field

from pegwise.rules import MODES
from pegwise.rules.room import Progress
from pegwise.server.games.schemas import CodeText, Game, Row, Rules, present_rules
from pegwise.server.infra.http.routes import Input, Output
from pegwise.server.names.checks import NameText
from pegwise.server.players.handles import Handle
from pegwise.server.races.schemas import Race
from pegwise.server.rooms.models import MODE, Phase
from pegwise.server.rounds.schemas import RoomClue

RoundCount = Annotated[int, Field(ge=1, le=10)]
Clock = Annotated[int | None, Field(ge=30, le=600, description="Each round's clock; null for none.")]
HostName = Annotated[
    NameText | None, Field(description="A playing host's name in the room. Without it, their nickname.")
]
Title = Annotated[
    NameText | None, Field(description="The room's own name, of 2 to 40 characters. Null for none.")
]


class NewRoom(Input):
    title: Title = None
    rules: Rules = present_rules(MODES[MODE].rules)
    rounds: RoundCount = 3
    seconds: Clock = 240
    host_plays: bool = False
    shows_ranking: bool = True
    name: HostName = None


class RoomChanges(Input):
    """Only what is sent changes. All but `locked` and `title` are fixed once the first round has started."""

    title: Title = None
    rules: Rules | None = None
    rounds: RoundCount | None = None
    seconds: Clock = None
    host_plays: bool | None = None
    shows_ranking: bool | None = None
    name: HostName = None
    locked: bool | None = None


class SeatName(Input):
    name: NameText


class Handover(Input):
    to: int = Field(description="The `id` under which the same person has joined on another device.")


class NewRound(Input):
    number: int
    secret: CodeText | None = Field(
        None, description="From a host who doesn't play. Without it, one is drawn."
    )


class RoomPlayer(Output):
    id: int = Field(description="Names this player in this room alone.")
    name: str
    handle: Handle | None = Field(description="For a challenge. Null in a lesson, and for the computer.")
    points: int | None = Field(description="Of the rounds that have ended. Null where the ranking is hidden.")
    rank: int | None = Field(description="Null until a round has ended, and where the ranking is hidden.")
    in_round: bool = Field(description="False for someone who came once the round had ended.")
    status: Progress = Field(description="In this round, like the fields that follow.")
    clues: list[RoomClue]
    last_row_at: datetime | None = Field(description="While they play. Null where the ranking is hidden.")
    round_points: int | None = Field(description="Null until their game has ended, and where hidden.")
    seconds: float | None = Field(description="From the round's start to their win. Null where hidden.")


class BestGame(Output):
    """The win in the fewest tries, and then in the least time."""

    name: str | None = Field(description="Null for a player, where the ranking is hidden.")
    rows: list[Row]


class RoundGame(Output):
    round: int
    game: Game


class RoundGames(Output):
    items: list[RoundGame]


class NamedSeat(Output):
    id: int
    name: str


class RoomOutline(Output):
    code: str
    title: str | None
    expires_at: datetime | None = Field(
        description="When it will be deleted. Null during a round. A lesson goes with its class."
    )
    lesson_of: UUID | None = Field(description="For a lesson, its class.")
    status: Phase
    rules: Rules
    round: int = Field(description="The round under way, or else the last one; 0 in the lobby.")
    rounds: int
    seconds: int | None
    locked: bool
    closed: bool = Field(description="By a moderator, or because its host was deleted: nothing follows it.")
    player_count: int
    hosting: bool
    next: str | None = Field(description="The code of the room that its players have moved to.")


class ListedRoom(RoomOutline):
    created_at: datetime


class Rooms(Output):
    items: list[ListedRoom]
    next: str | None


class RoomPreview(RoomOutline):
    """What anyone who has the code may know."""

    full: bool
    inside: bool = Field(description="Whether the sender is its host or one of its players.")


class Room(RoomOutline):
    now: datetime = Field(description="The server's time, which a countdown should follow.")
    starts_at: datetime | None
    ends_at: datetime | None = Field(description="When the round's clock runs out, if it has one.")
    host_plays: bool
    shows_ranking: bool
    join_url: str
    me: int | None = Field(description="The sender's `id` among the players.")
    game: Game | None = Field(description="The sender's game of this round.")
    my_games: list[RoundGame] = Field(description="The sender's games, except during a round.")
    secret: str | None = Field(description="Null until the round has ended.")
    podium_at: datetime | None = Field(
        description="From when a finished room's players see the final standings."
    )
    barred: list[NamedSeat] = Field(description="For the host: those whose bar they can lift.")
    missing: list[NamedSeat] = Field(description="For the host of a lesson: the pupils who are not in it.")
    paused_at: datetime | None = Field(description="While it is set, the clock stands still at this instant.")
    round_players: int = Field(description="How many of its players have a game in this round.")
    cracked: int = Field(description="How many players have cracked this round's code.")
    best: BestGame | None = Field(description="Null until the round has ended, and if nobody won it.")
    players: list[RoomPlayer] = Field(
        description="In order of arrival. In a room of over 8, a player gets only themselves and, between "
        "rounds where the ranking shows, the first 10."
    )
    race: Race | None = Field(description="Null unless it is a race.")
