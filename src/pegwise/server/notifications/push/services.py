"""Subscribing a device, and queueing a message for it. Nothing here connects to a push service."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta
from fnmatch import fnmatchcase
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db.models import QuerySet

from pegwise.server.infra import clock
from pegwise.server.infra.database import batches
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.infra.limits.services import spend
from pegwise.server.notifications.push.encryption import are_browser_keys
from pegwise.server.notifications.push.models import Kind, Message, Subscription
from pegwise.server.players.models import Player, Token
from pegwise.server.players.services import lock_player, not_signed_in
from pegwise.server.rate_limits import CHANGES

# A further one takes the place of the player's oldest.
MOST_DEVICES = 10
# An open page reports an alert as seen within this time, and no message then leaves.
_GRACE = timedelta(seconds=4)
_ALERT_LIFETIME = timedelta(days=2)
_WISHES = ("endpoint", "p256dh", "auth", "language", "duels", "time_zone", "reminder_hour", "dormant")


def subscriptions_of(player_id: int) -> QuerySet[Subscription]:
    return Subscription.objects.filter(token__player=player_id).order_by("-pk")


def subscribe(player: Player, wanted: Subscription) -> None:
    """The page repeats this at each launch, which writes nothing if nothing has changed."""
    _check(wanted)
    wishes = {name: getattr(wanted, name) for name in _WISHES}
    if not Subscription.objects.filter(token=wanted.token_id, **wishes).exists():
        spend(CHANGES, player.pk)
        _save(player, wanted.token_id, wishes | {"remind_at": next_reminder(wanted, clock.now())})


def move(player: Player, token_digest: str, endpoint: str, p256dh: str, auth: str) -> None:
    wanted = Subscription.objects.filter(token=token_digest).first()
    if wanted is None:
        raise ProblemError(404, "not_found", "this device has not asked for push messages")
    wanted.endpoint, wanted.p256dh, wanted.auth = endpoint, p256dh, auth
    subscribe(player, wanted)


@transactional
def unsubscribe(player: Player, token_digest: str) -> None:
    lock_player(player)
    Subscription.objects.filter(token=token_digest).delete()


def silence_all() -> None:
    """Send nothing to any device until it subscribes again, which its page does at each launch."""
    Subscription.objects.update(dormant=True)


def next_reminder(subscription: Subscription, after: datetime) -> datetime | None:
    if subscription.reminder_hour is None:
        return None
    zone = ZoneInfo(subscription.time_zone)
    today, hour = after.astimezone(zone).date(), time(subscription.reminder_hour)
    days = (today + ahead * clock.ONE_DAY for ahead in range(3))
    return next(at for day in days if (at := datetime.combine(day, hour, zone).astimezone(UTC)) > after)


def queue_alert(player_id: int, alert_id: object) -> None:
    """In the alert's transaction, which has locked the player."""
    if settings.CONFIG.push_services:
        devices, now = subscriptions_of(player_id).filter(duels=True), clock.now()
        queue(devices.values_list("pk", flat=True), "alert", alert_id, now + _GRACE, now + _ALERT_LIFETIME)


def queue(devices: Iterable[int], kind: Kind, subject: object, due_at: datetime, until: datetime) -> None:
    """The caller has locked their player. A cause that is queued twice makes one message."""
    messages = [
        Message(subscription_id=device, kind=kind, subject=str(subject), due_at=due_at, expires_at=until)
        for device in devices
    ]
    Message.objects.bulk_create(messages, ignore_conflicts=True)


def delete_old_messages() -> bool:
    return batches.delete_some(Message.objects.filter(expires_at__lte=clock.now()))


def _check(wanted: Subscription) -> None:
    if not settings.CONFIG.push_services:
        raise ProblemError(409, "push_off", "the host has turned push messages off")
    if not service_of(wanted.endpoint):
        detail = "the endpoint is not on a push service that this server sends to"
        raise ProblemError(422, "unknown_push_service", detail, field="endpoint")
    if not are_browser_keys(wanted.p256dh, wanted.auth):
        detail = "p256dh must be an uncompressed P-256 point, and auth 16 bytes, both in base64url"
        raise ProblemError(422, "invalid_push_keys", detail, field="keys")


@transactional
def _save(player: Player, token_digest: str, values: dict[str, object]) -> None:
    lock_player(player)
    if not Token.objects.filter(pk=token_digest).exists():
        raise not_signed_in()
    # The device has changed hands, or its session has been replaced.
    Subscription.objects.filter(endpoint=str(values["endpoint"])).exclude(token=token_digest).delete()
    Subscription.objects.update_or_create(token_id=token_digest, defaults=values)
    surplus = subscriptions_of(player.pk).values_list("pk", flat=True)[MOST_DEVICES:]
    Subscription.objects.filter(pk__in=list(surplus)).delete()


# Narrower than a URL, so that no HTTP client can read another host in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]{1,253}(?::[0-9]{1,5})?)/[!-\[\]-~]*")


def service_of(endpoint: str) -> str | None:
    """Its origin, if that is on the host's list."""
    found = _ENDPOINT.fullmatch(endpoint)
    if found and any(fnmatchcase(found[1], listed) for listed in settings.CONFIG.push_services):
        return found[1]
    return None
