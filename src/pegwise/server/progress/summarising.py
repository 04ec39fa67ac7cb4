"""Gives each finished game its summary, newest first, away from the path of any guess."""

import logging
import time
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from filelock import FileLock, Timeout

from pegwise.server.games.models import UNANALYSED, StoredGame
from pegwise.server.infra.database.transactions import transactional
from pegwise.server.players.services import lock_players
from pegwise.server.progress import solving
from pegwise.server.progress.models import Summary

logger = logging.getLogger(__name__)

LOOK_SECONDS = 10.0
_IDLE_SECONDS = 120.0
# Their one transaction is as long as a guess can be kept waiting.
_AT_ONCE = 40

Figures = dict[str, object]


@transactional
def keep(answers: Mapping[StoredGame, Figures]) -> None:
    """Store these games' summaries. One that has changed hands since it was read waits for its next turn."""
    players = lock_players(*{stored.player_id for stored in answers})
    # Homework may have been opened again meanwhile.
    ended = StoredGame.objects.exclude(finished_at=None)
    owners = ended.filter(pk__in=[stored.pk for stored in answers], player__in=players)
    summaries = [
        Summary(game=stored, player_id=stored.player_id, finished_at=stored.finished_at, **answers[stored])
        for stored in owners.only("player", "finished_at")
        if stored.finished_at
    ]
    Summary.objects.bulk_create(summaries, ignore_conflicts=True)
    owners.update(analysed=True)


class Summariser:
    """Each worker has one, and a lock lets one at a time work on a machine. It never waits for its helper."""

    def __init__(self) -> None:
        self._turn = FileLock(settings.CONFIG.data / "summaries.lock")
        self._helper: ProcessPoolExecutor | None = None
        self._unreadable: set[UUID] = set()
        self._games: list[StoredGame] = []
        self._last_work, self._next_look = 0.0, time.monotonic() + LOOK_SECONDS
        self.under_way: Future[list[Figures | None]] | None = None

    def step(self) -> None:
        try:
            self._collect()
            if not self.under_way and time.monotonic() >= self._next_look:
                self._look()
        except BrokenExecutor:
            logger.error("The process that works out skills stopped, and will be started again")
            self.rest()

    def rest(self) -> None:
        """Give back the helper's memory, and let another worker have the turn."""
        if self._helper:
            self._helper.shutdown(wait=False)
        self._helper = None
        self._turn.release(force=True)

    def _collect(self) -> None:
        if not (self.under_way and self.under_way.done()):
            return
        done, self.under_way, self._last_work = self.under_way, None, time.monotonic()
        answers = dict(zip(self._games, done.result(), strict=False))
        for stored in (stored for stored, figures in answers.items() if figures is None):
            logger.error("Game %s breaks the rules, so it gets no skill", stored.pk)
            self._unreadable.add(stored.pk)
        keep({stored: figures for stored, figures in answers.items() if figures})
        # It goes straight on only with a backlog: under steady play, each few games would cost a commit.
        if len(self._games) == _AT_ONCE or len(answers) < len(self._games):
            self._next_look = 0

    def _look(self) -> None:
        self._next_look = time.monotonic() + LOOK_SECONDS
        waiting = StoredGame.objects.filter(UNANALYSED).exclude(pk__in=self._unreadable)
        self._games = list(waiting.order_by("-finished_at")[:_AT_ONCE])
        if self._games:
            with suppress(Timeout):
                self._turn.acquire(blocking=False)
                self._helper = self._helper or solving.new_helper(niceness=19)
                games = [(each.board_values, each.secret, each.guesses) for each in self._games]
                self.under_way = self._helper.submit(solving.summarise_some, games)
        elif time.monotonic() - self._last_work > _IDLE_SECONDS:
            self.rest()
