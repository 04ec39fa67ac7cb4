"""Alerts as they are shown, and the stream of live events."""

from collections.abc import Collection
from datetime import datetime
from typing import cast, get_args
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse
from ninja import Router
from pydantic import Field

from pegwise.rules import Outcome
from pegwise.server.duels.lists import seats_of
from pegwise.server.duels.models import ONLINE
from pegwise.server.duels.people import KnownPlayer
from pegwise.server.duels.schemas import Duel, present
from pegwise.server.duels.scores import Score, scores_of
from pegwise.server.duels.sides import own_sides
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.routes import Input, Output, UuidText
from pegwise.server.infra.live.streams import MEDIA_TYPE, Subscription, subscribe
from pegwise.server.notifications import models, services
from pegwise.server.players.auth import PlayerRequest, token_of
from pegwise.server.players.models import Player
from pegwise.server.players.pupils import has_only_a_seat, open_in_lessons, open_to_pupils
from pegwise.server.players.receipts.services import handles_own_retries
from pegwise.server.players.services import digest, sql_not_under
from pegwise.server.sets.models import Placing, Set

router = Router(tags=["alerts"])


class Tries(Output):
    mine: int
    theirs: int


class Alert(Output):
    id: UUID
    kind: models.Kind
    duel: UUID
    opponent: KnownPlayer | None = Field(description="Null for a deleted player.")
    outcome: Outcome | None
    tries: Tries | None = Field(description="When both cracked their code.")
    score: Score | None = Field(description="The running score against this opponent.")
    deadline: datetime | None = Field(description="To answer, or to play the next row.")
    raised_at: datetime


class SetAlert(Output):
    """New homework, or the result of a cup that the player played."""

    id: UUID
    kind: models.SetKind
    set: UUID
    due: datetime
    group: str | None = Field(description="The name of a cup's group.")
    rank: int | None


class Alerts(Output):
    items: list[Alert]
    sets: list[SetAlert]
    expecting: bool = Field(description="An invite or an online duel is open, so an alert may come soon.")


class SeenAlerts(Input):
    ids: list[UuidText] = Field(max_length=services.MOST)


@router.get("/me/alerts", response=Alerts)
@open_in_lessons
def list_alerts(request: PlayerRequest) -> Alerts:
    """All that the player has not seen, newest first. Read it at each `alert` event of GET /events."""
    player = request.auth
    open_seats = seats_of(player).filter(finished=False, duel__opponent=ONLINE)
    return Alerts(
        items=shown_alerts(player),
        sets=[] if has_only_a_seat(request) else shown_set_alerts(player),
        expecting=open_seats.exclude(duel__expires_at__lte=clock.now()).exists(),
    )


@router.post("/me/alerts/seen", response={204: None})
@handles_own_retries
@open_to_pupils
def mark_alerts_seen(request: PlayerRequest, body: SeenAlerts) -> None:
    """Reading a duel clears no alert: only this does. An id that is not among the player's is ignored."""
    services.mark_seen(request.auth, body.ids)


def shown_alerts(player: Player) -> list[Alert]:
    alerts = {alert.subject: alert for alert in services.alerts_of(player.pk)}
    if not alerts:
        return []
    listed = set(seats_of(player).filter(duel__in=alerts).values_list("duel", flat=True))
    sides = own_sides(player, (subject for subject in alerts if subject in listed))
    scores = scores_of(player, {side.met for side in sides if side.met})
    return [
        _present(alerts[duel.id], duel, scores[side.met] if side.met else None)
        for side, duel in zip(sides, present(player, sides), strict=True)
        if _holds(alerts[duel.id], duel)
    ]


def shown_set_alerts(player: Player) -> list[SetAlert]:
    """Homework that has closed is no news, nor is the cup of a group that the player has left."""
    alerts = {
        alert.subject: alert
        for alert in services.alerts_of(player.pk).filter(kind__in=get_args(models.SetKind))
    }
    if not alerts:
        return []
    homework = Q(assignees__player=player, due__gt=clock.now())
    own = Set.objects.filter(
        homework if player.is_pupil else Q(group__memberships__player=player, group__hidden=False)
    )
    ranks = dict(Placing.objects.filter(player=player, set__in=alerts).values_list("set", "rank"))
    return [
        SetAlert(
            id=alerts[set_id].pk,
            kind=cast(models.SetKind, mode),
            set=set_id,
            due=due,
            group=group,
            rank=ranks.get(set_id),
        )
        for set_id, mode, due, group in own.filter(pk__in=alerts)
        .order_by("-due")
        .values_list("pk", "mode", "due", "group__name")
    ]


def _holds(alert: models.Alert, duel: Duel) -> bool:
    """True if the cause of the alert is still there."""
    if duel.block:
        return False
    if alert.kind == "result":
        return duel.outcome is not None
    if not (duel.waits_for_me and duel.opponent_player):
        return False
    # Whoever has played a row, even from a program that reports nothing, knows that the duel has begun.
    return not (duel.game and duel.game.rows)


def _present(alert: models.Alert, duel: Duel, score: Score | None) -> Alert:
    tries = None
    if duel.game and duel.state == duel.opponent_state == "cracked":
        tries = Tries(mine=len(duel.game.rows), theirs=len(duel.opponent_rows))
    return Alert(
        id=alert.pk,
        kind=cast(models.Kind, alert.kind),
        duel=duel.id,
        opponent=duel.opponent_player,
        outcome=duel.outcome,
        tries=tries,
        score=score,
        deadline=None if duel.outcome else duel.deadline,
        raised_at=alert.raised_at,
    )


_EVENT = {
    "type": "object",
    "properties": {"event": {"enum": ["ping", "room", "race", "duel", "alert"]}, "data": {"type": "string"}},
}
_STREAM = {"description": "OK", "content": {MEDIA_TYPE: {"schema": _EVENT}}}


@router.get("/events", tags=["live"], openapi_extra={"responses": {200: _STREAM}})
@open_in_lessons
def stream_events(request: PlayerRequest) -> HttpResponse:
    """Server-sent events that name what has changed for the sender: `room`, `race`, `duel` or `alert`.

    Read that thing again. A `ping` gives the server's time, at once and then every 8 seconds. Nothing is
    replayed, so read again after each first ping.
    """
    return subscribe(request, Subscription(request.auth.pk, digest(token_of(request))))


def still_signed_in(subscriptions: Collection[Subscription]) -> set[Subscription]:
    found = statements.rows(
        "SELECT player_id, digest FROM players_token JOIN players_player ON players_player.id = player_id "
        f"WHERE {sql_not_under('suspend')} AND digest IN ({', '.join(['%s'] * len(subscriptions))})",
        [subscription.key for subscription in subscriptions],
    )
    return set(map(Subscription._make, found))
