"""SQLite's own wait sleeps and retries, which starves some writers. Here the kernel wakes the next one."""

import sys

if sys.platform == "win32":
    import threading

    # Windows has no such lock: threads queue here, and processes are left to SQLite's wait.
    _turn = threading.Lock()

    class WriterQueue:
        def __init__(self, database: str) -> None:
            self.held = False

        def enter(self) -> None:
            _turn.acquire()
            self.held = True

        def leave(self) -> None:
            if self.held:
                self.held = False
                _turn.release()

        close = leave

else:
    import fcntl
    import os
    from io import FileIO

    from django.db import OperationalError

    _sync = getattr(os, "fdatasync", os.fsync)

    class WriterQueue:
        """One for each connection: the lock belongs to the open file, so it parts threads as well."""

        def __init__(self, database: str) -> None:
            self.held = False
            self._database = database
            self._lock: FileIO | None = None
            self._log: FileIO | None = None

        def enter(self) -> None:
            self._lock = self._lock or FileIO(f"{self._database}.writers", "a")
            fcntl.flock(self._lock, fcntl.LOCK_EX)
            self.held = True

        def leave(self) -> None:
            """Returns once the commit is on the disk. The next writers go on meanwhile."""
            if self.held and self._lock:
                self.held = False
                fcntl.flock(self._lock, fcntl.LOCK_UN)
                try:
                    self._log = self._log or FileIO(f"{self._database}-wal")
                    _sync(self._log)
                except OSError as error:
                    raise OperationalError(f"cannot sync the write-ahead log: {error.strerror}") from error

        def close(self) -> None:
            for file in filter(None, (self._lock, self._log)):
                file.close()
            self.held, self._lock, self._log = False, None, None
