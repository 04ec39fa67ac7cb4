"""The work that no request asks for. Every worker does it, so each job is safe to run twice.

A job does one short batch at a call, and returns True while more remains. Jobs take turns on one thread, so
neither a backlog nor a failure in one holds up the others. The heartbeat has a thread of its own.
"""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.db import Error as DatabaseError
from django.db import close_old_connections

from pegwise.server.accounts.departures import finish_departures
from pegwise.server.alerts.services import forget_old_alerts
from pegwise.server.courier.reminders import queue_reminders
from pegwise.server.courier.sending import Courier
from pegwise.server.duels.invites import forget_expired
from pegwise.server.games.deadlines import settle_all
from pegwise.server.infra import clock
from pegwise.server.infra.backups.upgrades import delete_old_upgrade_backup
from pegwise.server.infra.database.locks import serving
from pegwise.server.infra.http.logs import first_line
from pegwise.server.infra.limits.services import forget_old_counters
from pegwise.server.infra.live.events import forget_old_events
from pegwise.server.moderation.actions import tell_heirs_of_hidden_groups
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
# For what a player may be waiting for: the end of a round, a push message, a skill.
_PROMPT_SECONDS = 2.0
# So that a deadline that can't be settled makes no busy loop.
_LEAST_SECONDS = 0.2
_BATCH = 200

_REGULAR_JOBS: tuple[Callable[[], object], ...] = (
    forget_old_counters,
    forget_old_receipts,
    forget_old_events,
    delete_old_upgrade_backup,
    settle_rooms,
    settle_all,
    finish_departures,
    partial(forget_expired, _BATCH),
    partial(forget_old_alerts, _BATCH),
    forget_expired_rooms,
    partial(forget_old_messages, 10 * _BATCH),
    partial(queue_reminders, 10 * _BATCH),
    forget_silent_waiters,
    uptime.forget_old_uptime,
    drop_lapsed,
    rebuild,
    queue_doubtful_names,
    tell_heirs_of_hidden_groups,
    weigh_new_results,
)


@dataclass
class Job:
    name: str
    # Gives the seconds until its next turn.
    work: Callable[[], float]
    due: float = 0.0
    failing: bool = False

    def take_turn(self, stopping: threading.Event) -> None:
        """A failure is logged once, and again only after the job has worked in between."""
        try:
            seconds, self.failing = self.work(), False
        except Exception as error:
            # A process that is ending takes no more work for its threads, which is no fault.
            if not (self.failing or stopping.is_set()):
                self._log(error)
            seconds, self.failing = _PROMPT_SECONDS, True
            close_old_connections()
        self.due = time.monotonic() + seconds

    def _log(self, error: Exception) -> None:
        if isinstance(error, DatabaseError):
            logger.error("The job %s could not use the database: %s", self.name, first_line(error))
        else:
            logger.error("The job %s failed", self.name, exc_info=error)


def sweep() -> None:
    """Run each regular job until it has nothing left to do."""
    for job in _REGULAR_JOBS:
        while job() is True:
            pass


def seconds_to_next_round_end() -> float:
    deadline = next_deadline()
    return max((deadline - clock.now()).total_seconds(), _LEAST_SECONDS) if deadline else INTERVAL_SECONDS


def sweep_for_ever(stopping: threading.Event) -> None:
    regular = [Job(getattr(job, "func", job).__name__, partial(_regular, job)) for job in _REGULAR_JOBS]
    apart = [Job(type(work).__name__, partial(_step, work)) for work in (Courier(), Summariser())]
    take_turns([Job("end_rounds", _end_rounds), *regular, *apart], stopping)


def take_turns(jobs: list[Job], stopping: threading.Event) -> None:
    while True:
        job = min(jobs, key=lambda job: job.due)
        if stopping.wait(job.due - time.monotonic()):
            return
        job.take_turn(stopping)


def beat_for_ever(stopping: threading.Event) -> None:
    """Shows that a server runs: to `restore` and migrations, and to the races that an outage would spoil."""

    def beat() -> float:
        uptime.beat()
        return uptime.BEAT_SECONDS

    heartbeat = Job("heartbeat", beat)
    with serving() as rest:
        while True:
            heartbeat.take_turn(stopping)
            rest(uptime.BEAT_SECONDS)


def _regular(job: Callable[[], object]) -> float:
    """With a backlog, it rests as long as it worked, which leaves half of the time to requests."""
    started = time.monotonic()
    return time.monotonic() - started if job() is True else INTERVAL_SECONDS


def _end_rounds() -> float:
    settle_rooms()
    return min(seconds_to_next_round_end(), _PROMPT_SECONDS)


def _step(work: Courier | Summariser) -> float:
    work.step()
    return _LEAST_SECONDS if work.under_way else _PROMPT_SECONDS
