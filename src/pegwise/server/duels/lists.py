"""Finding a player's duels."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from pegwise.server.duels.models import Block, Seat
from pegwise.server.duels.sides import Side, own_sides
from pegwise.server.infra import clock
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.http.routes import bad_cursor, page
from pegwise.server.players.models import Player

Selection = Literal["all", "open", "waiting", "finished"]

_STAGES: dict[Selection, tuple[str, ...]] = {
    "all": ("mine", "theirs", "over"),
    "open": ("mine", "theirs"),
    "waiting": ("mine",),
    "finished": ("over",),
}
_BARS = ("suspend", "restrict_duels")
_ENDED_AT = Coalesce("duel__ended_at", "duel__expires_at", "dated_at")


def seats_of(player: Player) -> QuerySet[Seat]:
    return shown_seats().filter(player=player)


def shown_seats() -> QuerySet[Seat]:
    """All seats, except those offered by someone whom the seat's player has blocked."""
    blocked = Block.objects.filter(player=OuterRef("player"), blocked__seat__duel=OuterRef("duel"))
    return Seat.objects.filter(~Q(secret="") | ~Exists(blocked))


def unavailable(duel_ids: list[UUID]) -> set[UUID]:
    """Those of these invites that nobody can take for now, because of a sanction or a block."""
    return set(Seat.objects.filter(_is_unavailable(), duel__in=duel_ids).values_list("duel", flat=True))


def is_barred(player: Player) -> bool:
    return any(map(player.is_under, _BARS))


def find(player: Player, duel_id: UUID) -> Side:
    return own_side(player, own_sides(player, [duel_id]))


def own_side(player: Player, sides: list[Side]) -> Side:
    for side in sides:
        seat = side.seat
        if seat.player_id == player.pk and (seat.secret or seats_of(player).filter(pk=seat.pk).exists()):
            return side
    raise ProblemError(404, "not_found", "you have no duel with this id")


def page_of(player: Player, selection: Selection, cursor: str, limit: int) -> tuple[list[Side], str | None]:
    """Those that wait for the player, then the other open ones, newest first; then the rest, by their end."""
    # The tab's badge asks this of every player, and most have no duel under way.
    if (
        "over" not in _STAGES[selection]
        and not cursor
        and not Seat.objects.filter(player=player, finished=False).exists()
    ):
        return [], None
    stages, conditions = _STAGES[selection], _conditions(clock.now())
    first, _, inner = (cursor or stages[0]).partition(".")
    if first not in stages:
        raise bad_cursor()
    duels: list[UUID] = []
    following = None
    for stage in stages[stages.index(first) :]:
        seats = seats_of(player).filter(conditions[stage])
        if len(duels) == limit:
            following = stage if seats.exists() else None
        else:
            seats = seats.annotate(listed_at=_ENDED_AT if stage == "over" else F("dated_at"))
            found, rest = page(seats, "listed_at", inner if stage == first else "", limit - len(duels))
            duels += [seat.duel_id for seat in found]
            following = rest and f"{stage}.{rest}"
        if following:
            break
    return own_sides(player, duels), following


def _is_unavailable() -> Q:
    """True for a seat whose duel's creator may not play online, or has blocked the other player."""
    barred = Q(*(("player__sanctions__contains", bar) for bar in _BARS), _connector=Q.OR)
    blocks = Block.objects.filter(player=OuterRef("player"), blocked__seat__duel=OuterRef("duel"))
    return Q(Exists(Seat.objects.filter(barred | Exists(blocks), duel=OuterRef("duel"), is_creator=True)))


def _conditions(now: datetime) -> dict[str, Q]:
    invite_is_open = Q(duel__expires_at__gt=now)
    my_turn = Q(game__status="playing", game__outcome="")
    offered = Q(secret="")
    # Only its sender looks back on an invite, and not on one that they withdrew.
    lapsed = Q(duel__expires_at__lte=now) & (Q(duel__cancelled=False) | Q(duel__declined=True)) & ~offered
    return {
        "mine": Q(finished=False) & (my_turn | (invite_is_open & offered & ~_is_unavailable())),
        "theirs": Q(finished=False) & ((Q(game__isnull=False) & ~my_turn) | (invite_is_open & ~offered)),
        "over": Q(finished=True) | lapsed,
    }
