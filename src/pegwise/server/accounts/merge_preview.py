"""What a merge would bring and drop, by the rule that the merge itself follows."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from math import ceil
from typing import Literal, get_args

from django.db.models import Q
from pydantic import Field

from pegwise.rules import Status
from pegwise.server.accounts.profiles import games_of, has_progress, open_invites_of
from pegwise.server.games import ownership
from pegwise.server.games.models import MODES_BETWEEN_TWO, StoredGame
from pegwise.server.games.schemas import ServerMode
from pegwise.server.groups.models import Membership
from pegwise.server.infra import clock
from pegwise.server.infra.database.batches import in_batches
from pegwise.server.infra.http.routes import Output
from pegwise.server.moderation.reports import notices_of
from pegwise.server.passes.services import pass_of
from pegwise.server.players.models import Player
from pegwise.server.rankings.ratings import personal_data as rating_merging
from pegwise.server.rankings.services import statistics_of
from pegwise.server.rooms.personal_data import plan_seats, rooms_known_to
from pegwise.server.rounds import services as rounds
from pegwise.server.sets.personal_data import shared_rounds

Sanction = Literal["suspend", "restrict_duels", "restrict_groups", "restrict_leaderboards"]
Reason = Literal["account_has_one", "between_the_two"]

_MOST_LISTED = 20


class DroppedGame(Output):
    mode: ServerMode
    day: date | None
    status: Status
    tries: int
    points: int | None
    reason: Reason = Field(description="A duel between the two is shown by the account's side of it.")


class DroppedSeat(Output):
    room: str
    name: str
    kept: str | None = Field(
        description="The name that stays. Null for a host who doesn't play, and so keeps none."
    )


class MergePreview(Output):
    games: int = 0
    points: int = Field(default=0, description="Of the games that come.")
    invites: int = 0
    groups: int = Field(default=0, description="Those that the account is not in.")
    rooms: int = Field(default=0, description="Those that the account neither hosts nor has sat in.")
    rating: int | None = Field(default=None, description="The guest's, if the account has none.")
    pass_days: int = Field(default=0, description="Rounded up.")
    pass_for_good: bool = False
    sanctions: list[Sanction] = Field(default=[], description="Those that the account is not under.")
    notices: int = 0
    dropped: list[DroppedGame] = Field(default=[], description=f"The latest {_MOST_LISTED} that were played.")
    dropped_count: int = 0
    dropped_seats: list[DroppedSeat] = Field(default=[], description=f"In rooms; the latest {_MOST_LISTED}.")
    dropped_rating: int | None = Field(default=None, description="The guest's, if the account keeps its own.")
    void_races: int = Field(default=0, description="Those between the two, which would count for nothing.")


def preview(guest: Player, account: Player) -> MergePreview:
    if not has_progress(guest):
        return MergePreview()
    dropped, void = _losses(guest, account)
    in_rounds = rounds.plan_merge(rounds.shared_by(guest, account), guest, account).dropped
    unscored = [stored for stored in in_rounds if stored.is_played]
    listed = [stored for stored in dropped if stored.mode not in MODES_BETWEEN_TWO] + void + unscored
    latest = sorted(listed, key=lambda stored: stored.started_at, reverse=True)[:_MOST_LISTED]
    joined, held = Membership.objects.filter(player=account).values("group"), pass_of(guest)
    rated = rating_merging.plan_merge(guest, account)
    return MergePreview(
        games=games_of(guest).count() - len(dropped) - len(unscored),
        points=statistics_of(guest).points - sum(stored.points or 0 for stored in dropped),
        invites=open_invites_of(guest).filter(~Q(duel__seats__player=account)).count(),
        groups=Membership.objects.filter(player=guest).exclude(group__in=joined).count(),
        rooms=rooms_known_to(guest).exclude(pk__in=rooms_known_to(account)).count(),
        rating=rated.rating if rated.comes else None,
        pass_days=ceil((held.until - clock.now()) / clock.ONE_DAY) if held and held.until else 0,
        pass_for_good=held is not None and held.until is None,
        sanctions=[
            kind for kind in get_args(Sanction) if guest.is_under(kind) and not account.is_under(kind)
        ],
        notices=notices_of(guest).count(),
        dropped=[_present(stored) for stored in latest],
        dropped_count=len(listed),
        dropped_seats=list(islice(_lost_seats(guest, account), _MOST_LISTED)),
        dropped_rating=None if rated.comes else rated.rating,
        void_races=rated.void_races,
    )


def _losses(guest: Player, account: Player) -> tuple[list[StoredGame], list[StoredGame]]:
    """The guest's games that would be dropped, and the account's."""
    in_cups = rounds.plan_merge(shared_rounds(guest, account), guest, account).dropped
    dropped, void = [stored for stored in in_cups if stored.is_played], []
    for games in in_batches(games_of(guest).filter(ownership.CONTESTABLE), "started_at"):
        plan = ownership.plan_merge(games, ownership.possible_rivals(games, account))
        dropped += plan.dropped
        void += plan.void
    return dropped, void


def _lost_seats(guest: Player, account: Player) -> Iterator[DroppedSeat]:
    """The names that would go, from the latest room back."""
    for room in rooms_known_to(guest).filter(pk__in=rooms_known_to(account)).order_by("-pk"):
        kept, spare, stands_up = plan_seats(room, guest, account)
        if kept and stands_up:
            yield DroppedSeat(room=room.code, name=kept.name, kept=None)
        elif kept and spare:
            yield DroppedSeat(room=room.code, name=spare.name, kept=kept.name)


def _present(stored: StoredGame) -> DroppedGame:
    shown = {name: getattr(stored, name) for name in ("mode", "day", "status", "tries", "points")}
    return DroppedGame(
        **shown, reason="between_the_two" if stored.mode in MODES_BETWEEN_TWO else "account_has_one"
    )
