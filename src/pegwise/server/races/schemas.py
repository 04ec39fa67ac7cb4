"""The queue and a race, as the API shows them."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from pegwise.rules.duel import Outcome
from pegwise.rules.room import Progress
from pegwise.server.games.schemas import Row
from pegwise.server.infra.http.routes import Output
from pegwise.server.players.profiles import PublicProfile
from pegwise.server.rounds.schemas import RoomClue


class Waiting(Output):
    room: str | None = Field(description="The code of the sender's race. While null, ask again.")
    now: datetime = Field(description="The server's time.")
    computer_at: datetime | None = Field(description="When to offer the computer.")
    rival_until: datetime | None = Field(
        description="After Again: until when only that rival will do. Null once anyone will."
    )


class RaceInvite(Output):
    code: str
    url: str
    expires_at: datetime
    is_mine: bool = Field(description="Whether the sender of this request made it, or has taken it.")
    friend: PublicProfile | None = Field(
        description="The other player. Null for its maker, until it is taken."
    )


class RaceQueue(Output):
    someone_waits: bool = Field(description="Someone would race the sender now.")
    friend_waits: str | None = Field(description="The code of an invite whose other player has it in view.")


class RaceRivalName(Output):
    name: str | None = Field(description="Null for the computer, and for no nickname or a hidden one.")
    avatar: str | None
    handle: str | None = Field(description="Null for the computer, and for a player who has been deleted.")
    computer: Literal["easy", "medium", "hard", "perfect"] | None = Field(description="Its level.")


class PastRace(Output):
    game: UUID
    code: str = Field(description="GET /rooms/{code} gives the whole race.")
    rival: RaceRivalName
    rating_change: int | None = Field(description="Null if it was unrated.")


class PastRaces(Output):
    items: list[PastRace]


CalledOff = Literal["you_sent_no_row", "rival_sent_no_row", "you_left", "rival_left", "outage"]


Unrated = Literal["computer", "called_off", "outage", "daily_limit", "removed"]


class RaceRival(RaceRivalName):
    rating: int | None = Field(description="As the race began. Null for the computer.")
    provisional: bool
    status: Progress | None = Field(description="Null, with no clues, until the sender has sent a row.")
    clues: list[RoomClue]
    rows: list[Row] | None = Field(description="Null until the race has ended.")
    seconds: float | None = Field(description="From the start to their win.")


class Race(Output):
    rival: RaceRival
    first_row_by: datetime = Field(description="It is called off if either has sent no row by then.")
    read_at: datetime | None = Field(
        description="When to read again though no event has come. Null once it has ended."
    )
    outcome: Outcome | None = Field(description="Null until it has ended, and if it was called off.")
    called_off: CalledOff | None
    wait_until: datetime | None = Field(description="Until when this race keeps the sender out of the queue.")
    seconds: float | None = Field(description="From the start to the sender's win.")
    rated: bool = Field(description="Whether it counted; until it has ended, whether it is going to.")
    unrated: Unrated | None = Field(description="Why not.")
    rating_before: int
    rating_after: int | None = Field(description="Null unless it has counted.")
    provisional: bool = Field(description="Of the sender's rating.")
    rival_asks_again: bool
