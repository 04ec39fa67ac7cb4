"""Runs the workers under granian."""

import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Callable
from typing import Any

from django.db import connection
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from pegwise.server import worker
from pegwise.server.infra.addresses import LOOPBACK_OF
from pegwise.server.infra.http.files import compressed_bundle
from pegwise.server.infra.monitoring import metrics
from pegwise.server.startup import close_database

# Beside the streams. Idle browsers keep theirs open.
_OTHER_CONNECTIONS = 4096
# For a request's headers to arrive, and so for an idle connection too.
HEAD_SECONDS = 30
# Past this, granian itself answers 431.
_MOST_HEAD_BYTES = 128 * 1024


def run(host: str, port: int, workers: int, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM, Ctrl-C or the closing of the terminal. The data is already open."""
    compressed_bundle()
    close_database()
    # Windows and macOS can only spawn a worker, so every system does: what is tested is what runs.
    multiprocessing.set_start_method("spawn", force=True)

    under_nohup = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN

    class Server(Granian):  # type: ignore[misc, valid-type]
        def signal_handler_reload(self, *args: Any) -> None:
            """granian takes SIGHUP for an order to replace its workers."""
            if not under_nohup:
                self.signal_handler_interrupt(*args)

        def startup(self, *args: Any) -> None:
            super().startup(*args)
            while not self.main_loop_interrupt.is_set():
                if _listening(LOOPBACK_OF.get(host, host), port):
                    return on_ready()
                time.sleep(0.02)
            return None

    server = Server(
        f"{worker.__name__}:start",
        factory=True,
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=1000 * HEAD_SECONDS, max_buffer_size=_MOST_HEAD_BYTES
        ),
        websockets=False,
        workers=workers,
        backpressure=worker.MOST_STREAMS + _OTHER_CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    with metrics.shared_by_workers():
        server.serve()
    if connection.vendor == "sqlite":
        # The last connection to close folds the write-ahead log into the one file.
        connection.ensure_connection()


def _listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True
