"""Runs the application under granian."""

import asyncio
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.backends.signals import connection_created
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from pegwise.server.infra.addresses import LOOPBACK_OF
from pegwise.server.infra.database.connection import limit_lock_waits
from pegwise.server.infra.front.application import Front
from pegwise.server.infra.front.lanes import Lanes
from pegwise.server.infra.monitoring import metrics
from pegwise.server.route_lanes import CROWDED_ROUTES, GROUPED_ROUTES, SLOW_ROUTES
from pegwise.server.startup import close_database, load_django, load_signing_key

if sys.platform != "win32":
    import resource

MOST_STREAMS = 10_000
# Beside the streams. Idle browsers keep theirs open.
_OTHER_CONNECTIONS = 4096
_FILES_WANTED = 16_384
# The database's, the logs and the event loop's, with some to spare.
_OWN_FILES = 64
# For a request's headers to arrive, and so for an idle connection too.
HEAD_SECONDS = 30
# Past this, granian itself answers 431.
_MOST_HEAD_BYTES = 128 * 1024


def run(host: str, port: int, workers: int, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM, Ctrl-C or the closing of the terminal. The data is already open."""
    from pegwise.server.infra.http.files import compressed_bundle

    compressed_bundle()
    # Loaded once here, the routes are shared by the workers that fork.
    import_module(settings.ROOT_URLCONF)
    close_database()
    # What is loaded stays: the collector need not visit it, which would also copy it into each worker.
    gc.freeze()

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
        f"{__name__}:start_worker",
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
        backpressure=MOST_STREAMS + _OTHER_CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    )
    with metrics.shared_by_workers():
        server.serve()
    if connection.vendor == "sqlite":
        # The last connection to close folds the write-ahead log into the one file.
        connection.ensure_connection()


def start_worker() -> Front:
    if sys.platform != "win32":
        # The parent hears of it too, and decides.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    load_django()
    from pegwise.server.live.vetting import still_signed_in
    from pegwise.server.sweep import sweep_for_ever
    from pegwise.server.wsgi import create_application

    load_signing_key()
    close_database()
    connection_created.connect(limit_lock_waits)
    stopping = threading.Event()
    for job in (partial(sweep_for_ever, stopping), _stop_with_parent):
        threading.Thread(target=job, daemon=True).start()
    lanes = Lanes(SLOW_ROUTES.values(), GROUPED_ROUTES, CROWDED_ROUTES)
    front = Front(create_application(), lanes, still_signed_in, _room_for_streams())
    # Once granian has set its own handlers. It waits for every answer to end, which a stream never would.
    for action in (front.hub.close, stopping.set):
        asyncio.get_event_loop().call_soon(_also_when_stopping, action)
    return front


def _room_for_streams() -> int:
    """Each is an open file, and a shell often starts with room for only 256 or 1,024."""
    if sys.platform == "win32":
        return MOST_STREAMS
    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY:
        return MOST_STREAMS
    wanted = _FILES_WANTED if ceiling == resource.RLIM_INFINITY else min(_FILES_WANTED, ceiling)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, wanted), ceiling))
        files = max(files, wanted)
    # A third is left for other requests.
    return min(MOST_STREAMS, (files - _OWN_FILES) * 2 // 3)


def _also_when_stopping(job: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()

    def handle(earlier: Any, *arguments: Any) -> None:
        loop.call_soon_threadsafe(job)
        earlier(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(handle, signal.getsignal(number)))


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
