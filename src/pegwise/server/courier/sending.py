"""Takes the messages that are due to their push services, and notes each answer."""

import logging
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from pydantic_core import to_json

from pegwise.server.courier.posting import AT_ONCE_PER_SERVICE, Answer, post
from pegwise.server.courier.wording import words_of
from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.services import lock_players
from pegwise.server.push import sealing
from pegwise.server.push.endpoints import service_of
from pegwise.server.push.models import Message, Subscription

logger = logging.getLogger(__name__)

_AT_ONCE = 4 * AT_ONCE_PER_SERVICE
# It doubles with each attempt, and is far longer than one can take.
_FIRST_WAIT = timedelta(minutes=1)
# No answer; Windows' way of saying "slow down"; and everyone else's.
_TRY_AGAIN = (0, 406, 429)


class _Parcel(NamedTuple):
    message: Message
    service: str
    answer: Future[Answer]


class Courier:
    """One for each worker. It never waits for a service: other threads do."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_AT_ONCE, "push")
        self.under_way: list[_Parcel] = []

    def step(self) -> None:
        for parcel in [each for each in self.under_way if each.answer.done()]:
            _note(parcel.message, parcel.service, parcel.answer.result())
            self.under_way.remove(parcel)
        if not settings.CONFIG.push_services:
            return
        now, load = clock.now(), Counter(parcel.service for parcel in self.under_way)
        due = Message.objects.filter(due_at__lte=now).select_related("subscription__token__player")
        # So that one service that hangs holds up no other.
        for busy in (service for service, count in load.items() if count >= AT_ONCE_PER_SERVICE):
            due = due.exclude(subscription__endpoint__startswith=f"{busy}/")
        for message in due.order_by("due_at")[: _AT_ONCE - len(self.under_way)]:
            service = service_of(message.subscription.endpoint) or ""
            if load[service] < AT_ONCE_PER_SERVICE and _claim(message, now):
                load[service] += self._send(message, service, now)

    def _send(self, message: Message, service: str, now: datetime) -> bool:
        words = words_of(message) if service and message.expires_at > now else None
        if words is None:
            _row(message).update(due_at=None)
            return False
        device = message.subscription
        headers = {
            "Authorization": sealing.authorization(service),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            # A dozing Android phone puts off any other message.
            "Urgency": "high",
            "TTL": str(int((message.expires_at - now).total_seconds())),
            # The service keeps only the latest for each screen, and can't tell which screen that is.
            "Topic": sha256(f"{device.auth}{words['path']}".encode()).hexdigest()[:32],
        }
        body = sealing.encrypt(to_json(words), device.p256dh, device.auth)
        answer = self._threads.submit(post, device.endpoint, headers, body)
        self.under_way.append(_Parcel(message, service, answer))
        return True


def _claim(message: Message, now: datetime) -> bool:
    """Only one server finds the row as it was read. It sets the next attempt, in case this one is lost."""
    unclaimed = _row(message).filter(attempts=message.attempts, due_at__isnull=False)
    return bool(unclaimed.update(attempts=message.attempts + 1, due_at=now + _wait(message)))


def _note(message: Message, service: str, answer: Answer) -> None:
    if answer.status in (404, 410):
        _drop(message.subscription)
    elif answer.status in _TRY_AGAIN or answer.status >= 500:
        logger.warning(
            "A push message will be tried again: %s answered %s", service, answer.status or "nothing"
        )
        _row(message).update(due_at=clock.now() + max(_wait(message), timedelta(seconds=answer.retry_after)))
    else:
        if answer.status >= 300:
            logger.warning("A push message was refused: %s answered %s", service, answer.status)
        _row(message).update(due_at=None)


@transactional
def _drop(device: Subscription) -> None:
    lock_players(device.token.player_id)
    # Its session may have given another address meanwhile.
    Subscription.objects.filter(pk=device.pk, endpoint=device.endpoint).delete()


def _wait(message: Message) -> timedelta:
    return _FIRST_WAIT * (1 << message.attempts)


def _row(message: Message) -> QuerySet[Message]:
    return Message.objects.filter(pk=message.pk)
