"""A fair queue for SQLite's writers. Its own way of waiting sleeps and retries, which starves some of them.

Threads queue within their process, and the first of them then queues with the other processes. Each queue is
two locks, a gate and a turn. Whoever waits for the turn holds the gate, so a writer who has just finished
can't get back in ahead of them.
"""

import sys
import threading
import time
from concurrent.futures import Future
from io import FileIO

from django.db import OperationalError

from pegwise.server.infra.database.connection import WRITER_PATIENCE_SECONDS

if sys.platform != "win32":
    import fcntl


class _Threads:
    def __init__(self) -> None:
        self._gate, self._turn = threading.Lock(), threading.Lock()
        self._taken_at: float | None = None

    def enter(self) -> float:
        """Gives the time at which this wait began to count.

        That is when the turn was taken, so that nobody waits behind a writer already known to be stalled.
        """
        since = self._taken_at or time.monotonic()
        if not self._gate.acquire(timeout=_patience_left(since)):
            raise TimeoutError
        try:
            if not self._turn.acquire(timeout=_patience_left(since)):
                raise TimeoutError
        finally:
            self._gate.release()
        self._taken_at = time.monotonic()
        return since

    def leave(self) -> None:
        self._taken_at = None
        self._turn.release()


class _Processes:
    """Windows has no such locks, and leaves processes to SQLite's own wait."""

    def __init__(self, database: str) -> None:
        self._gate, self._turn = FileIO(f"{database}.gate", "a"), FileIO(f"{database}.writers", "a")

    def enter(self, *, wait: bool) -> bool:
        if sys.platform != "win32":
            how = fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB
            try:
                fcntl.flock(self._gate, how)
                fcntl.flock(self._turn, how)
            except BlockingIOError:
                return False
            finally:
                fcntl.flock(self._gate, fcntl.LOCK_UN)
        return True

    def enter_later(self) -> Future[bool]:
        """The kernel's wait has no timeout, so it is left to a thread that can be abandoned."""
        entered: Future[bool] = Future()

        def wait() -> None:
            try:
                entered.set_result(self.enter(wait=True))
            except OSError as error:
                entered.set_exception(error)

        threading.Thread(target=wait, daemon=True).start()
        return entered

    def leave(self) -> None:
        if sys.platform != "win32":
            fcntl.flock(self._turn, fcntl.LOCK_UN)

    def close(self) -> None:
        self._gate.close()
        self._turn.close()


_THREADS_BY_DATABASE: dict[str, _Threads] = {}


class WriterQueue:
    """One for each connection."""

    def __init__(self, database: str) -> None:
        self.held = False
        self._database = database
        self._threads = _THREADS_BY_DATABASE.setdefault(database, _Threads())
        self._processes: _Processes | None = None

    def enter(self) -> None:
        try:
            self._enter_processes(self._threads.enter())
        except TimeoutError:
            raise OperationalError(f"another writer has been busy for {WRITER_PATIENCE_SECONDS} s") from None
        self.held = True

    def leave(self) -> None:
        if self.held and self._processes:
            self.held = False
            self._processes.leave()
            self._threads.leave()

    def close(self) -> None:
        self.leave()
        if self._processes:
            self._processes.close()
            self._processes = None

    def _enter_processes(self, since: float) -> None:
        try:
            processes = self._processes = self._processes or _Processes(self._database)
            if processes.enter(wait=False):
                return
            entered = processes.enter_later()
        except BaseException:
            self._threads.leave()
            raise
        try:
            entered.result(_patience_left(since))
        except BaseException:
            # That wait keeps the files and this process's turn until it ends, so there is never a second.
            self._processes = None
            entered.add_done_callback(lambda _: self._give_up(processes))
            raise

    def _give_up(self, processes: _Processes) -> None:
        processes.close()
        self._threads.leave()


def _patience_left(since: float) -> float:
    return max(0, since + WRITER_PATIENCE_SECONDS - time.monotonic())
