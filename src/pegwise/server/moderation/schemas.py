from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, WithJsonSchema

from pegwise.rules.board import MAX_COLOURS, MAX_PEGS
from pegwise.server.infra.http.routes import Input, Output
from pegwise.server.moderation.models import ON_A_PLACE, Action, Ground, Kind
from pegwise.server.moderation.reports import can_appeal
from pegwise.server.moderation.sanctions import applies_to
from pegwise.server.players.handles import Handle
from pegwise.server.players.models import Player

FreeText = Annotated[str, StringConstraints(max_length=2000, strip_whitespace=True)]
_Told = Annotated[str, WithJsonSchema({"type": "string", "enum": sorted({*Kind.values} - {Kind.CLOSE})})]
_Small = Annotated[int, Field(ge=0, le=MAX_COLOURS)]


class AttachedRow(Input):
    code: str = Field(pattern=f"^[0-9]{{2,{MAX_PEGS}}}$")
    exact: _Small
    misplaced: _Small


class AttachedGame(Input):
    """What the reporter saw, right or wrong. It has no place for a secret."""

    pegs: _Small
    colours: _Small
    repeats: bool
    rows: list[AttachedRow] = Field(max_length=100)


class NewReport(Input):
    kind: Literal["nickname", "group", "cheating", "problem", "room", "room_name"]
    target: Annotated[str, StringConstraints(max_length=200, strip_whitespace=True)] | None = Field(
        None, description="A nickname, or the code of a group or a room; for a problem, where it happened."
    )
    player_id: int | None = Field(
        None, ge=1, lt=2**63, description="For a name in a room, its player's id there."
    )
    handle: Handle | None = Field(None, description="For a nickname or cheating, in place of `target`.")
    text: FreeText = ""
    game: AttachedGame | None = None


class SentReport(Output):
    id: int


class NewAppeal(Input):
    text: FreeText


class Notice(Output):
    id: int
    kind: _Told
    about: _Told | None = Field(
        description="The decision that an undo, or the answer to an appeal, is about."
    )
    question: str | None = Field(description="In the answer to a problem, what the player had reported.")
    ground: Ground | None
    message: str = Field(description="The moderator's own words.")
    before: str = Field(
        description="The name, the room's code or the race's day concerned, or the points that were removed."
    )
    after: str = Field(description="The new name, or the one that an undo has given back.")
    in_force: bool
    undone: bool
    read: bool
    can_appeal: bool
    appeal: Literal["waiting", "answered"] | None
    upheld: bool = Field(description="On a decision that was appealed and undone, and on its undo.")
    created_at: datetime


class Notices(Output):
    items: list[Notice]


def present(action: Action, player: Player) -> Notice:
    appeal = getattr(action, "appeal", None)
    decision = action.original if action.original and action.kind == Kind.UNDO else action
    return Notice(
        id=action.pk,
        kind=action.kind,
        about=action.original.kind if action.original else None,
        question=getattr(action, "question", None),
        ground=Ground(action.ground) if action.ground else None,
        message=action.message,
        before=(action.original or action).before,
        after=action.after,
        in_force=action.in_force if action.kind in ON_A_PLACE else applies_to(action, player),
        undone=action.undone_at is not None,
        read=action.read_at is not None,
        can_appeal=can_appeal(action),
        appeal=None if appeal is None else "answered" if appeal.closed_by_id else "waiting",
        upheld=decision.undone_at is not None and hasattr(decision, "appeal"),
        created_at=action.created_at,
    )
