"""Duels as the API shows them."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import Field

from pegwise.rules import Outcome, visible_rows
from pegwise.server.duels import models
from pegwise.server.duels.blocks import blocks_of
from pegwise.server.duels.lists import is_barred, seats_of, unavailable
from pegwise.server.duels.people import KnownPlayer, people
from pegwise.server.duels.sides import Side, State
from pegwise.server.games.schemas import Game, Row, Rules, present_rules
from pegwise.server.games.schemas import present as present_game
from pegwise.server.infra import clock
from pegwise.server.infra.http.routes import Output
from pegwise.server.players.handles import Identity
from pegwise.server.players.models import Player

Opponent = Literal["easy", "medium", "hard", "perfect", "online"]


class Rematch(Output):
    id: UUID
    offered_to_me: bool


class Duel(Output):
    id: UUID
    status: Literal["waiting", "playing", "finished", "expired"] = Field(
        description="Finished once my game has ended and no outcome is due. A cancelled invite is expired."
    )
    rules: Rules
    opponent: Opponent
    invite: str | None = Field(description="The code, while the duel is waiting.")
    is_rematch: bool
    is_challenge: bool
    cancelled: bool = Field(description="An invite that was called off, or a duel that was closed unscored.")
    declined: bool = Field(description="A rematch or a challenge that its receiver called off.")
    paused: bool = Field(
        description="A player cannot play for now, so no clock runs; or nobody can take my invite for now."
    )
    waits_for_me: bool = Field(description="My game can still change the outcome, or I am offered this duel.")
    deadline: datetime | None = Field(
        description="The invite's, then my game's, then the opponent's. A paused game has none."
    )
    game: Game | None = None
    state: State | None = None
    my_secret: str | None = Field(None, description="The secret that I set, once my game has ended.")
    opponent_player: KnownPlayer | None = Field(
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
    rematch_declined: bool = Field(description="The opponent declined my latest offer of a rematch.")
    block: UUID | None = Field(description="My block of this opponent.")
    started_at: datetime | None
    ended_at: datetime | None = Field(
        description="When its latest outcome was fixed, or it was called off or expired. Null until mine is."
    )


class Block(KnownPlayer):
    id: UUID
    created_at: datetime


def present_blocks(blocks: list[models.Block]) -> list[Block]:
    known = people((block.blocked, block.room) for block in blocks)
    return [
        Block(**dict(known[Identity(block.blocked_id, block.room)]), id=block.pk, created_at=block.created_at)
        for block in blocks
    ]


def present(player: Player, sides: list[Side]) -> list[Duel]:
    now, sequels = clock.now(), []
    known = people((side.opponent, side.duel.room) for side in sides if side.opponent)
    blocks = blocks_of(player, known) if known else {}
    if decided := [side.duel.pk for side in sides if side.opponent and side.outcome]:
        sequels = list(seats_of(player).filter(duel__rematch_of__in=decided).select_related("duel"))
    seats = [*(side.seat for side in sides), *sequels]
    unstarted = [seat.duel_id for seat in seats if not seat.duel.started_at]
    held = unavailable(unstarted) if unstarted else set()
    rematches = {
        seat.duel.rematch_of_id: Rematch(id=seat.duel_id, offered_to_me=not seat.secret)
        for seat in sequels
        if not _is_off(seat, now, held)
    }
    declined = {seat.duel.rematch_of_id for seat in sequels if seat.duel.declined and seat.is_creator}
    return [
        Duel(
            id=side.duel.pk,
            rules=present_rules(side.duel.rules),
            is_challenge=side.duel.is_challenge,
            declined=side.duel.declined,
            opponent_player=known[side.met] if side.met else None,
            ranked=side.seat.ranked,
            rematch=rematches.get(side.duel.pk),
            rematch_declined=side.duel.pk in declined,
            block=blocks.get(side.met) if side.met else None,
            started_at=side.duel.started_at,
            **(
                _play(side)
                if side.duel.started_at
                else _invitation(side, now, held, is_barred(player) or side.met in blocks)
            ),
        )
        for side in sides
    ]


def present_one(player: Player, side: Side) -> Duel:
    return present(player, [side])[0]


def _is_off(seat: models.Seat, now: datetime, held: set[UUID]) -> bool:
    """To its receiver, an unavailable offer looks withdrawn, so it reveals no block or sanction."""
    return seat.duel.has_expired(now) or (seat.duel_id in held and not seat.is_creator)


def _invitation(side: Side, now: datetime, held: set[UUID], knows_why: bool) -> dict[str, Any]:
    """`knows_why` is false if "paused" would reveal that the receiver is blocked under another name."""
    duel = side.duel
    waiting, expired = not _is_off(side.seat, now, held), duel.has_expired(now)
    return {
        "opponent": duel.opponent,
        "is_rematch": side.opposite is not None and not duel.is_challenge,
        "cancelled": duel.cancelled or not (waiting or expired),
        "paused": waiting and duel.pk in held and knows_why,
        "ended_at": duel.expires_at if expired else None,
        "status": "waiting" if waiting else "expired",
        "invite": duel.invite if waiting else None,
        "waits_for_me": waiting and not side.seat.secret,
        "deadline": duel.expires_at if waiting else None,
    }


def _play(side: Side) -> dict[str, Any]:
    """The one place where the opponent's game becomes an answer, and so the one that holds its rows back."""
    duel, stored, rival = side.duel, side.seat.game, side.rival
    assert stored is not None
    theirs, playing = rival.game, stored.status == "playing"
    rows = visible_rows(stored.game, theirs)
    # The opponent's deadline would tell of a row that is still hidden.
    timed = stored if playing else rival.seat.game
    settled = bool(stored.outcome) or duel.cancelled
    finished = settled and not playing
    return {
        "opponent": duel.opponent,
        "is_rematch": duel.rematch_of_id is not None,
        "cancelled": duel.cancelled,
        "paused": side.is_paused and not finished,
        "ended_at": duel.ended_at if settled else None,
        "status": "finished" if finished else "playing",
        "invite": None,
        "waits_for_me": playing and not stored.outcome,
        "deadline": timed.deadline if timed else None,
        "game": present_game(stored),
        "state": side.state,
        "my_secret": None if playing else side.seat.secret,
        "opponent_rows": [row._asdict() for row in rows],
        "opponent_state": rival.state if theirs.cut_short or len(rows) == theirs.tries else "playing",
        "outcome": stored.outcome or None,
        "points": stored.points,
    }
