"""One line a request on standard output, written behind so that a slow or full log never holds up a guess."""

import os
import threading
import time
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime

_STANDARD_OUTPUT = 1
_PAUSE_SECONDS = 0.1
_BACKLOG = 20_000
# A pipe keeps a write of this size whole, so that two workers' lines never mix.
_WRITE_BYTES = 4096


class RequestLog:
    def __init__(self) -> None:
        self._waiting: deque[tuple[float, str, str, str, float]] = deque(maxlen=_BACKLOG)
        self._added = threading.Event()
        writer = threading.Thread(target=self._write_for_ever, daemon=True)
        writer.start()
        threading.Thread(target=_linger, args=[writer]).start()

    def add(self, method: str, route: str, status: str, seconds: float) -> None:
        self._waiting.append((time.time(), method, route, status, seconds))
        if not self._added.is_set():
            self._added.set()

    def _write_for_ever(self) -> None:
        while self._added.wait():
            time.sleep(_PAUSE_SECONDS)
            self._added.clear()
            lines = b""
            while self._waiting:
                line = _line(*self._waiting.popleft())
                if len(lines) + len(line) > _WRITE_BYTES:
                    _write(lines)
                    lines = b""
                lines += line
            _write(lines)


def _linger(writer: threading.Thread) -> None:
    """Keeps a stopping worker alive just long enough for its last lines."""
    threading.main_thread().join()
    writer.join(2 * _PAUSE_SECONDS)


def _line(at: float, method: str, route: str, status: str, seconds: float) -> bytes:
    instant = datetime.fromtimestamp(int(at), UTC).isoformat().replace("+00:00", "Z")
    return f"{instant} {method} {route} {status} {1000 * seconds:.1f}ms\n".encode()


def _write(lines: bytes) -> None:
    with suppress(OSError):
        os.write(_STANDARD_OUTPUT, lines)
