"""Takes the messages that are due to their push services, and notes each answer."""

import logging
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import certifi
import urllib3
from django.conf import settings
from django.db.models import QuerySet
from pydantic_core import to_json

from pegwise.server.infra import clock
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.notifications.push import encryption
from pegwise.server.notifications.push.models import Message, Subscription
from pegwise.server.notifications.push.services import service_of
from pegwise.server.notifications.push.wording import words_of
from pegwise.server.players.services import lock_players

PATIENCE_SECONDS = 10.0
AT_ONCE_PER_SERVICE = 16


class Answer(NamedTuple):
    # 0 if none came.
    status: int
    retry_after: int = 0


def post(endpoint: str, headers: dict[str, str], body: bytes) -> Answer:
    try:
        # With no retries, it follows no redirect either.
        response = _connections(_proxy_for(endpoint)).request(
            "POST", endpoint, body, headers=headers, timeout=urllib3.Timeout(PATIENCE_SECONDS), retries=False
        )
    except (urllib3.exceptions.HTTPError, OSError):
        return Answer(0)
    wait = response.headers.get("Retry-After", "")
    return Answer(response.status, int(wait) if wait.isdecimal() and len(wait) <= 6 else 0)


def _proxy_for(endpoint: str) -> str | None:
    """As HTTPS_PROXY and NO_PROXY say, or the system's settings."""
    url = urlsplit(endpoint)
    return getproxies().get("https") if url.scheme == "https" and not proxy_bypass(url.netloc) else None


@cache
def _connections(proxy: str | None) -> urllib3.PoolManager:
    # A Python from python.org on a Mac knows no certificate of its own.
    options: dict[str, Any] = {"maxsize": AT_ONCE_PER_SERVICE, "ca_certs": certifi.where()}
    if proxy is None:
        return urllib3.PoolManager(**options)
    url = urllib3.util.parse_url(proxy)
    credentials = urllib3.make_headers(proxy_basic_auth=url.auth and unquote(url.auth))
    return urllib3.ProxyManager(
        url._replace(scheme=url.scheme or "http").url, proxy_headers=credentials, **options
    )


logger = logging.getLogger(__name__)

_AT_ONCE = 4 * AT_ONCE_PER_SERVICE
# It doubles with each attempt, and is far longer than one can take.
_FIRST_WAIT = timedelta(minutes=1)
# No answer; Windows' way of saying "slow down"; and everyone else's.
_TRY_AGAIN = (0, 406, 429)


class _Delivery(NamedTuple):
    message: Message
    service: str
    answer: Future[Answer]


class PushSender:
    """One for each worker. It never waits for a service: other threads do."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_AT_ONCE, "push")
        self.under_way: list[_Delivery] = []

    def step(self) -> None:
        for delivery in [each for each in self.under_way if each.answer.done()]:
            _note(delivery.message, delivery.service, delivery.answer.result())
            self.under_way.remove(delivery)
        if not settings.CONFIG.push_services:
            return
        now, load = clock.now(), Counter(delivery.service for delivery in self.under_way)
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
            "Authorization": encryption.authorization(service),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            # A dozing Android phone puts off any other message.
            "Urgency": "high",
            "TTL": str(int((message.expires_at - now).total_seconds())),
            # The service keeps only the latest for each screen, and can't tell which screen that is.
            "Topic": sha256(f"{device.auth}{words['path']}".encode()).hexdigest()[:32],
        }
        body = encryption.encrypt(to_json(words), device.p256dh, device.auth)
        answer = self._threads.submit(post, device.endpoint, headers, body)
        self.under_way.append(_Delivery(message, service, answer))
        return True


def _claim(message: Message, now: datetime) -> bool:
    """True for the one server that gets to send it. The next attempt is scheduled now, in case this one is
    lost.
    """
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
