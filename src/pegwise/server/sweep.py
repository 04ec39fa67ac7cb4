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

from pegwise.server.accounts.devices import delete_expired_links
from pegwise.server.accounts.merge_or_delete import finish_merges_and_deletions
from pegwise.server.classes.services import delete_expired_classes
from pegwise.server.classes.sessions import end_idle_sessions
from pegwise.server.duels.invites import delete_expired_invites
from pegwise.server.games.deadlines import settle_games
from pegwise.server.infra import clock
from pegwise.server.infra.backups.saving import delete_old_upgrade_backup
from pegwise.server.infra.database.locks import serving
from pegwise.server.infra.http.logs import first_line
from pegwise.server.infra.limits.services import delete_old_counters
from pegwise.server.infra.live.events import delete_old_events
from pegwise.server.moderation.actions import notify_new_owners_of_hidden_groups
from pegwise.server.moderation.doubtful_names import queue_doubtful_names
from pegwise.server.moderation.luck_flags import check_luck_of_new_results
from pegwise.server.notifications.push.reminders import queue_reminders
from pegwise.server.notifications.push.sending import PushSender
from pegwise.server.notifications.push.services import delete_old_messages
from pegwise.server.notifications.services import delete_old_alerts
from pegwise.server.players.receipts.services import delete_old_receipts
from pegwise.server.progress.summarising import Summariser
from pegwise.server.races import uptime
from pegwise.server.races.invites import delete_expired_race_invites
from pegwise.server.races.services import delete_silent_waiters
from pegwise.server.rankings.ratings.listing import unlist_inactive
from pegwise.server.rankings.ratings.rebuilding import rebuild
from pegwise.server.rooms.playing import make_up_for_outages
from pegwise.server.rooms.services import delete_expired_rooms
from pegwise.server.rounds.services import next_deadline, settle_rounds
from pegwise.server.sets.cups import close_cups

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 30.0
# For what a player may be waiting for: the end of a round, a push message, a skill.
_PROMPT_SECONDS = 2.0
# So that a deadline that can't be settled makes no busy loop.
_LEAST_SECONDS = 0.2

REGULAR_JOBS: tuple[Callable[[], object], ...] = (
    delete_old_counters,
    delete_old_receipts,
    delete_old_events,
    delete_old_upgrade_backup,
    settle_rounds,
    settle_games,
    finish_merges_and_deletions,
    delete_expired_invites,
    delete_old_alerts,
    delete_expired_rooms,
    delete_expired_classes,
    end_idle_sessions,
    close_cups,
    delete_expired_race_invites,
    delete_expired_links,
    delete_old_messages,
    queue_reminders,
    delete_silent_waiters,
    uptime.delete_old_uptime,
    unlist_inactive,
    rebuild,
    queue_doubtful_names,
    notify_new_owners_of_hidden_groups,
    check_luck_of_new_results,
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


def seconds_to_next_round_end() -> float:
    deadline = next_deadline()
    return max((deadline - clock.now()).total_seconds(), _LEAST_SECONDS) if deadline else INTERVAL_SECONDS


def sweep_for_ever(stopping: threading.Event) -> None:
    regular = [Job(job.__name__, partial(_regular, job)) for job in REGULAR_JOBS]
    apart = [Job(type(work).__name__, partial(_step, work)) for work in (PushSender(), Summariser())]
    take_turns([Job("end_rounds", _end_rounds), *regular, *apart], stopping)


def take_turns(jobs: list[Job], stopping: threading.Event) -> None:
    while True:
        job = min(jobs, key=lambda job: job.due)
        if stopping.wait(job.due - time.monotonic()):
            return
        job.take_turn(stopping)


def beat_for_ever(stopping: threading.Event) -> None:
    """Shows that a server is running. `restore` and migrations check for that, and so do races and rooms."""

    def beat() -> float:
        if uptime.beat():
            make_up_for_outages()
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
    settle_rounds()
    return min(seconds_to_next_round_end(), _PROMPT_SECONDS)


def _step(work: PushSender | Summariser) -> float:
    work.step()
    return _LEAST_SECONDS if work.under_way else _PROMPT_SECONDS
