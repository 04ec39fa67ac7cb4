"""Gives each finished game its summary, newest first, away from the path of any guess."""

import json
import logging
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from filelock import FileLock, Timeout

from pegwise.server.games.models import UNSUMMARISED, StoredGame
from pegwise.server.infra.database import statements
from pegwise.server.infra.database.transactions import give_way, transactional

logger = logging.getLogger(__name__)

LOOK_SECONDS = 10.0
_IDLE_SECONDS = 120.0
# Their one transaction is as long as a guess can be kept waiting.
_AT_ONCE = 40

Figures = dict[str, object]


def keep(stored: StoredGame, figures: Figures) -> None:
    """A game that has ended never changes, so whoever works them out gets the same."""
    for name, value in figures.items():
        setattr(stored, name, value)
    statements.update(stored, tuple(figures))


class Summariser:
    """One for each worker, and one at work on each machine. It never waits for its helper process."""

    def __init__(self) -> None:
        self._turn = FileLock(settings.CONFIG.data / "summaries.lock")
        self._reader = ThreadPoolExecutor(1, "summaries")
        self._helper: subprocess.Popen[str] | None = None
        self._unreadable: set[UUID] = set()
        self._games: list[StoredGame] = []
        self._last_work, self._next_look = 0.0, time.monotonic() + LOOK_SECONDS
        self.under_way: Future[str] | None = None

    def step(self) -> None:
        now = time.monotonic()
        if self.under_way:
            if not self.under_way.done():
                return
            line, self.under_way, self._last_work = self.under_way.result(), None, now
            if not line:
                logger.error("The process that works out skills stopped, and will be started again")
                self.rest()
                return
            answered = list(zip(self._games, json.loads(line), strict=False))
            self._note(answered)
            # Under steady play, a few at a time would cost a commit each.
            if len(self._games) == _AT_ONCE or len(answered) < len(self._games):
                self._next_look = now
        if now >= self._next_look:
            self._next_look = now + LOOK_SECONDS
            self._look(now)

    def rest(self) -> None:
        """Gives back the helper's memory, and lets another worker have the turn."""
        if self._helper:
            self._helper.kill()
            self._helper.communicate()
        self._helper = None
        self._turn.release(force=True)

    def _look(self, now: float) -> None:
        waiting = StoredGame.objects.filter(UNSUMMARISED).exclude(pk__in=self._unreadable)
        self._games = list(waiting.order_by("-finished_at")[:_AT_ONCE])
        if self._games:
            with suppress(Timeout):
                self._turn.acquire(blocking=False)
                self._ask()
        elif now - self._last_work > _IDLE_SECONDS:
            self.rest()

    def _ask(self) -> None:
        if self._helper is None or self._helper.poll() is not None:
            command = [sys.executable, "-P", "-m", f"{__package__}.helper"]
            self._helper = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        games = [(each.board_values, each.secret, each.guesses) for each in self._games]
        self.under_way = self._reader.submit(_exchange, self._helper, json.dumps(games))

    def _note(self, answered: list[tuple[StoredGame, Figures | None]]) -> None:
        for stored in (stored for stored, figures in answered if figures is None):
            logger.error("Game %s breaks the rules, so it gets no skill", stored.pk)
            self._unreadable.add(stored.pk)
        _keep_all([(stored, figures) for stored, figures in answered if figures])


def _exchange(helper: "subprocess.Popen[str]", line: str) -> str:
    """Empty if it has died."""
    assert helper.stdin is not None
    assert helper.stdout is not None
    try:
        print(line, file=helper.stdin, flush=True)
        return str(helper.stdout.readline())
    except OSError:
        return ""


@transactional
def _keep_all(answered: list[tuple[StoredGame, Figures]]) -> None:
    # It holds no player, so a merge may be taking these games in another order.
    give_way()
    for stored, figures in answered:
        keep(stored, figures)
