"""SQLite's own wait sleeps and retries, which starves some writers. Here the kernel wakes the next one."""

import sys

if sys.platform == "win32":
    import threading

    # Windows has no such lock: threads queue here, and processes are left to SQLite's wait.
    _turn = threading.Lock()

    class WriterQueue:
        def __init__(self, path: str) -> None:
            self._held = False

        def enter(self) -> None:
            _turn.acquire()
            self._held = True

        def leave(self) -> None:
            if self._held:
                self._held = False
                _turn.release()

else:
    import fcntl
    import os

    class WriterQueue:
        def __init__(self, path: str) -> None:
            self._path = path
            self._descriptor: int | None = None

        def enter(self) -> None:
            self._descriptor = os.open(self._path, os.O_CREAT | os.O_RDWR, 0o600)
            fcntl.flock(self._descriptor, fcntl.LOCK_EX)

        def leave(self) -> None:
            if self._descriptor is not None:
                descriptor, self._descriptor = self._descriptor, None
                os.close(descriptor)
