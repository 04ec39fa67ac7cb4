"""Runs the application under granian."""

import gc
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.db import connection
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from pegwise.server.addresses import LOOPBACK_OF
from pegwise.server.database.connection import THREADS
from pegwise.server.monitoring import metrics
from pegwise.server.startup import close_database, load_django, load_signing_key


def run(host: str, port: int, workers: int, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. The data is already open."""
    from pegwise.server.site.files import compressed_bundle

    compressed_bundle()
    # Loaded once here, the routes are shared by the workers that fork.
    import_module(settings.ROOT_URLCONF)
    close_database()
    # What is loaded stays: the collector need not visit it, which would also copy it into each worker.
    gc.freeze()

    class Server(Granian):  # type: ignore[misc, valid-type]
        def startup(self, *args: Any) -> None:
            super().startup(*args)
            while not self.main_loop_interrupt.is_set():
                if _listening(LOOPBACK_OF.get(host, host), port):
                    return on_ready()
                time.sleep(0.02)
            return None

    server = Server(
        f"{__name__}:start_worker",
        factory=True,
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        # This counts connections, and idle browsers keep theirs open.
        backpressure=4096,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    with metrics.shared_by_workers():
        server.serve()
    if connection.vendor == "sqlite":
        # The last connection to close folds the write-ahead log into the one file.
        connection.ensure_connection()


def start_worker() -> WSGIApplication:
    load_django()
    from pegwise.server.sweep import sweep_for_ever
    from pegwise.server.wsgi import create_application

    load_signing_key()
    close_database()
    for job in (sweep_for_ever, _stop_with_parent):
        threading.Thread(target=job, daemon=True).start()
    return create_application()


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(2)
        os._exit(1)


def _listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True
