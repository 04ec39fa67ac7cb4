"""Sets as the API shows them. It is the one place that decides whose results and colours a viewer gets."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from pegwise.rules import Status
from pegwise.rules.clue import score_checked
from pegwise.server.games.schemas import Game, Rules, present_rules
from pegwise.server.games.schemas import present as present_game
from pegwise.server.infra.http.routes import Output
from pegwise.server.players.handles import Handle, handle_of
from pegwise.server.players.models import Player
from pegwise.server.rounds.schemas import RoomClue
from pegwise.server.sets import models, services
from pegwise.server.sets.models import Placing
from pegwise.server.sets.standings import standings

_PAST_CUPS = 12


class SetGroup(Output):
    code: str
    name: str


class SetOutline(Output):
    id: UUID
    kind: Literal["cup", "homework"]
    group: SetGroup | None
    rules: Rules
    codes: int
    puzzles: bool = Field(description="Whether its games begin with rows on their boards.")
    due: datetime
    games: list[Game | None] = Field(description="The sender's, for each code.")


class SetLine(Output):
    name: str | None
    handle: Handle | None = Field(description="Null for a pupil.")
    is_me: bool
    rank: int | None = Field(description="Null for a pupil, who is not compared with the class.")
    tries: int = Field(description="A code that is lost or not played counts as its attempts plus one.")
    finished: list[int] = Field(description="The same for each code that they have finished.")


class PastCup(Output):
    id: UUID
    due: datetime
    winners: list[str | None]
    tries: int


class Set(SetOutline):
    standings: list[SetLine] = Field(description="A pupil gets only their own line.")
    past: list[PastCup] = Field(description=f"The group's {_PAST_CUPS} latest cups that had a winner.")


class SetResult(Output):
    status: Status
    clues: list[RoomClue]
    guesses: list[str] | None = Field(
        description="Null until the viewer has finished that code, or the deadline."
    )


def present_outline(chosen: models.Set, viewer: Player) -> SetOutline:
    return SetOutline.model_validate(
        {
            "id": chosen.pk,
            "kind": chosen.mode,
            "group": chosen.group and {"code": chosen.group.code, "name": chosen.group.name},
            "rules": present_rules(chosen.rules),
            "codes": chosen.codes,
            "puzzles": bool(chosen.puzzles),
            "due": chosen.due,
            "games": [stored and present_game(stored) for stored in services.games_of(chosen, viewer.pk)],
        }
    )


def sees_others(viewer: Player) -> bool:
    return not (viewer.is_pupil or viewer.is_under("restrict_leaderboards"))


def present(chosen: models.Set, viewer: Player) -> Set:
    is_cup, sees_all = chosen.group_id is not None, sees_others(viewer)
    lines = [
        {
            "name": line.name or None,
            "handle": handle_of(line.player_id) if is_cup else None,
            "is_me": line.player_id == viewer.pk,
            "rank": line.rank if sees_all else None,
            "tries": line.tries,
            "finished": line.finished,
        }
        for line in standings(chosen)
        if sees_all or line.player_id == viewer.pk
    ]
    past = _past_cups(chosen) if is_cup and sees_all else []
    return Set.model_validate({**dict(present_outline(chosen, viewer)), "standings": lines, "past": past})


def present_results(cup: models.Set, viewer: Player, member_id: int) -> list[SetResult | None]:
    """Another member's games. One that they are still playing is left out."""
    own, theirs = services.games_of(cup, viewer.pk), services.games_of(cup, member_id)
    return [
        SetResult.model_validate(
            {
                "status": game.status,
                "clues": [score_checked(game.secret, code)._asdict() for code in game.guesses.split()],
                "guesses": game.guesses.split() if not cup.is_open or (mine and mine.finished_at) else None,
            }
        )
        if game and game.finished_at
        else None
        for mine, game in zip(own, theirs, strict=True)
    ]


def _past_cups(cup: models.Set) -> list[PastCup]:
    earlier = models.Set.objects.filter(group=cup.group_id, awaits_result=False).order_by("-due")
    winners = Placing.objects.filter(
        set__in=earlier.values("pk")[:_PAST_CUPS], rank=1, player__off_boards=False
    )
    found: dict[UUID, PastCup] = {}
    for set_id, due, tries, nickname in winners.order_by("-set__due", "pk").values_list(
        "set", "set__due", "tries", "player__nickname"
    ):
        found.setdefault(set_id, PastCup(id=set_id, due=due, winners=[], tries=tries)).winners.append(
            nickname or None
        )
    return list(found.values())
