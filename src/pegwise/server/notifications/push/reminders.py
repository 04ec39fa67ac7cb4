"""The messages that the clock causes, and no player's move."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef

from pegwise.server.duels.models import ONLINE_MODE
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.notifications.push.models import Message, Subscription
from pegwise.server.notifications.push.services import next_reminder, queue, subscriptions_of
from pegwise.server.players.services import lock_players

# Any later, a reminder is no longer at the hour that was chosen.
_MOST_LATE = timedelta(hours=3)


def queue_reminders(limit: int = 2000) -> None:
    if settings.CONFIG.push_services:
        now = clock.now()
        _queue_last_days(now, limit)
        due = Subscription.objects.filter(remind_at__lte=now).order_by("remind_at")
        for device, player_id in due.values_list("pk", "token__player")[:limit]:
            _queue_daily(device, player_id, now)


def _queue_last_days(now: datetime, limit: int) -> None:
    listening = Subscription.objects.filter(token__player=OuterRef("player"), duels=True)
    ending = StoredGame.objects.filter(
        Exists(listening), mode=ONLINE_MODE, outcome="", deadline__gt=now, deadline__lte=now + clock.ONE_DAY
    )
    told = set(Message.objects.filter(kind="last_day", expires_at__gt=now).values_list("subject", flat=True))
    untold = [game for game in ending.only("player", "deadline") if str(game.pk) not in told]
    for game in untold[:limit]:
        _queue_last_day(game, now)


@transactional
def _queue_last_day(game: StoredGame, now: datetime) -> None:
    assert game.deadline is not None
    lock_players(game.player_id)
    devices = subscriptions_of(game.player_id).filter(duels=True).values_list("pk", flat=True)
    queue(devices, "last_day", game.pk, now, game.deadline)


@transactional
def _queue_daily(device: int, player_id: int, now: datetime) -> None:
    lock_players(player_id)
    # Another server may have come first.
    subscription = Subscription.objects.filter(pk=device, remind_at__lte=now).first()
    if subscription and (due_at := subscription.remind_at):
        Subscription.objects.filter(pk=device).update(remind_at=next_reminder(subscription, now))
        queue([device], "daily", due_at.isoformat(), due_at, due_at + _MOST_LATE)
