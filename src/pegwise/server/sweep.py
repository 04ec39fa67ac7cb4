"""Settles what has expired while nobody was looking. Every worker sweeps; each job is safe to run twice."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from django.db import Error as DatabaseError

from pegwise.server.accounts.departures import finish_departures
from pegwise.server.alerts.services import forget_old_alerts
from pegwise.server.courier.reminders import queue_reminders
from pegwise.server.courier.sending import Courier
from pegwise.server.duels.invites import forget_expired
from pegwise.server.games.deadlines import settle_all
from pegwise.server.infra import clock
from pegwise.server.infra.database.locks import serving
from pegwise.server.infra.http.logs import first_line
from pegwise.server.infra.limits.services import forget_old_counters
from pegwise.server.infra.live.events import forget_old_events
from pegwise.server.moderation.doubts import queue_doubtful_names
from pegwise.server.moderation.flags import weigh_new_results
from pegwise.server.progress.summarising import Summariser
from pegwise.server.push.services import forget_old_messages
from pegwise.server.races import uptime
from pegwise.server.races.services import forget_silent_waiters
from pegwise.server.ratings.listing import drop_lapsed
from pegwise.server.ratings.rebuilding import rebuild
from pegwise.server.receipts.services import forget_old_receipts
from pegwise.server.rooms.expiry import forget_expired_rooms
from pegwise.server.rooms.rounds import next_deadline, settle_rooms

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 30.0
# So that a deadline that can't be settled makes no busy loop.
_LEAST_SECONDS = 0.2
_BATCH = 200

_JOBS: tuple[Callable[[], object], ...] = (
    forget_old_counters,
    forget_old_receipts,
    forget_old_events,
    settle_rooms,
    settle_all,
    finish_departures,
    partial(forget_expired, _BATCH),
    partial(forget_old_alerts, _BATCH),
    partial(forget_expired_rooms, _BATCH),
    partial(forget_old_messages, 10 * _BATCH),
    partial(queue_reminders, 10 * _BATCH),
    forget_silent_waiters,
    uptime.forget_old_uptime,
    partial(drop_lapsed, most_batches=50),
    partial(rebuild, most_batches=50),
    queue_doubtful_names,
    partial(weigh_new_results, batches=50),
)


def sweep() -> None:
    for job in _JOBS:
        # So that a long sweep is not taken for an outage.
        uptime.beat()
        job()


def seconds_to_next_round_end() -> float:
    deadline = next_deadline()
    return max((deadline - clock.now()).total_seconds(), _LEAST_SECONDS) if deadline else INTERVAL_SECONDS


def sweep_for_ever(stopping: threading.Event) -> None:
    """Between sweeps it wakes for each beat, for work done apart, and to end a round with nobody reading."""
    with serving() as rest:
        next_sweep, apart = time.monotonic(), (Courier(), Summariser())
        while True:
            seconds = uptime.BEAT_SECONDS
            try:
                if time.monotonic() >= next_sweep:
                    next_sweep = time.monotonic() + INTERVAL_SECONDS
                    sweep()
                uptime.beat()
                settle_rooms()
                if not stopping.is_set():
                    for work in apart:
                        work.step()
                awaited = any(work.under_way for work in apart)
                seconds = _LEAST_SECONDS if awaited else min(seconds_to_next_round_end(), seconds)
            except DatabaseError as error:
                logger.error("The sweep could not use the database: %s", first_line(error))
            except Exception:
                # A process that is ending takes no more work for its threads.
                if not stopping.is_set():
                    logger.exception("The sweep failed")
            rest(seconds)
