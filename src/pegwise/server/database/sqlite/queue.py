"""SQLite's own wait sleeps and retries, which starves some writers. Here the kernel wakes the next one."""

import sys

if sys.platform == "win32":
    import threading

    # Windows has no such lock: threads queue here, and processes are left to SQLite's wait.
    _turn = threading.Lock()

    class WriterQueue:
        def __init__(self, path: str) -> None:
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
    from io import FileIO

    class WriterQueue:
        """One for each connection: the lock belongs to the open file, so it parts threads as well."""

        def __init__(self, path: str) -> None:
            self.held = False
            self._path = path
            self._file: FileIO | None = None

        def enter(self) -> None:
            self._file = self._file or FileIO(self._path, "a")
            fcntl.flock(self._file, fcntl.LOCK_EX)
            self.held = True

        def leave(self) -> None:
            if self.held and self._file:
                self.held = False
                fcntl.flock(self._file, fcntl.LOCK_UN)

        def close(self) -> None:
            if self._file:
                self._file.close()
            self.held, self._file = False, None
