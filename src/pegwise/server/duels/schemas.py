"""Duels as the API shows them."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import Field

from pegwise.rules import Outcome, visible_rows
from pegwise.server import clock
from pegwise.server.duels import models
from pegwise.server.duels.lists import seats_of
from pegwise.server.duels.sides import Side, State
from pegwise.server.games.schemas import Game, Row, Rules, present_rules
from pegwise.server.games.schemas import present as present_game
from pegwise.server.players.models import Player
from pegwise.server.players.schemas import Face, face_of
from pegwise.server.web.bodies import Output

Opponent = Literal["easy", "medium", "hard", "perfect", "online"]


class Rematch(Output):
    id: UUID
    offered_to_me: bool


class Duel(Output):
    id: UUID
    status: Literal["waiting", "playing", "finished", "expired"] = Field(
        description="Finished once my game has ended and my outcome is fixed. A cancelled invite is expired."
    )
    rules: Rules
    opponent: Opponent
    invite: str | None = Field(description="The code, while the duel is waiting.")
    is_rematch: bool
    cancelled: bool
    waits_for_me: bool = Field(description="My game can still change the outcome, or I am offered a rematch.")
    deadline: datetime | None = Field(
        description="The invite's, then my game's; once my game has ended, the opponent's."
    )
    game: Game | None = None
    state: State | None = None
    my_secret: str | None = Field(None, description="The secret that I set, once my game has ended.")
    opponent_player: Face | None = Field(
        description="Null for the computer, a free seat or a deleted player."
    )
    opponent_rows: list[Row] = Field([], description="As many as my own; all once my game has ended.")
    opponent_state: State | None = Field(
        None, description="As far as those rows tell; quitting shows at once."
    )
    outcome: Outcome | None = None
    points: int | None = None
    ranked: bool = Field(description="Whether its points count for leaderboards.")
    rematch: Rematch | None
    block: UUID | None = Field(description="My block of this opponent.")
    started_at: datetime | None


class Block(Face):
    id: UUID
    created_at: datetime


def present_block(block: models.Block) -> Block:
    return Block(**face_of(block.blocked), id=block.pk, created_at=block.created_at)


def present(player: Player, sides: list[Side]) -> list[Duel]:
    now, blocks, rematches = clock.now(), {}, {}
    if met := [side for side in sides if side.opponent]:
        made = models.Block.objects.filter(player=player, blocked__in=[side.opponent for side in met])
        blocks = dict(made.values_list("blocked", "pk"))
    if decided := [side.duel.pk for side in met if side.seat.game and side.seat.game.outcome]:
        seats = seats_of(player).filter(duel__rematch_of__in=decided).exclude(duel__expires_at__lte=now)
        rematches = {
            before: Rematch(id=duel, offered_to_me=not secret)
            for before, duel, secret in seats.values_list("duel__rematch_of", "duel", "secret")
        }
    return [
        Duel(
            id=side.duel.pk,
            rules=present_rules(side.duel.rules),
            is_rematch=side.duel.rematch_of_id is not None,
            cancelled=side.duel.cancelled,
            opponent_player=Face(**face_of(side.opponent)) if side.opponent else None,
            ranked=side.seat.ranked,
            rematch=rematches.get(side.duel.pk),
            block=blocks.get(side.opponent.pk) if side.opponent else None,
            started_at=side.duel.started_at,
            **(_play(side) if side.duel.started_at else _invitation(side, now)),
        )
        for side in sides
    ]


def present_one(player: Player, side: Side) -> Duel:
    return present(player, [side])[0]


def _invitation(side: Side, now: datetime) -> dict[str, Any]:
    duel = side.duel
    waiting = not duel.has_expired(now)
    return {
        "opponent": duel.opponent,
        "status": "waiting" if waiting else "expired",
        "invite": duel.invite if waiting else None,
        "waits_for_me": waiting and not side.seat.secret,
        "deadline": duel.expires_at if waiting else None,
    }


def _play(side: Side) -> dict[str, Any]:
    """The one place where the opponent's game becomes an answer, and so the one that holds its rows back."""
    stored, rival = side.seat.game, side.rival
    assert stored is not None
    theirs, playing = rival.game, stored.status == "playing"
    rows = visible_rows(stored.game, theirs)
    # The opponent's deadline would tell of a row that is still hidden.
    timed = stored if playing else rival.seat.game
    return {
        "opponent": side.duel.opponent,
        "status": "finished" if stored.outcome and not playing else "playing",
        "invite": None,
        "waits_for_me": playing and not stored.outcome,
        "deadline": timed.deadline if timed else None,
        "game": present_game(stored),
        "state": side.state,
        "my_secret": None if playing else side.seat.secret,
        "opponent_rows": [row._asdict() for row in rows],
        "opponent_state": rival.state if theirs.resigned or len(rows) == theirs.tries else "playing",
        "outcome": stored.outcome or None,
        "points": stored.points,
    }
