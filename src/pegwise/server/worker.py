"""One worker process. It starts as a new interpreter, so it loads Django before anything that has models."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from django.db.backends.signals import connection_created

from pegwise.server.infra.database.connection import limit_lock_waits
from pegwise.server.startup import close_database, load_django, load_signing_key

if TYPE_CHECKING:
    from pegwise.server.infra.front.application import Front

if sys.platform != "win32":
    import resource

MOST_STREAMS = 10_000
_FILES_WANTED = 16_384
# The database's, the logs and the event loop's, with some to spare.
_OWN_FILES = 64


def start() -> "Front":
    if sys.platform != "win32":
        # The parent hears of it too, and decides.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    load_django()
    from pegwise.server.infra.front.application import Front
    from pegwise.server.infra.front.lanes import Lanes
    from pegwise.server.notifications.api import still_signed_in
    from pegwise.server.sweep import beat_for_ever, sweep_for_ever
    from pegwise.server.urls import LANES
    from pegwise.server.wsgi import create_application

    load_signing_key()
    close_database()
    connection_created.connect(limit_lock_waits)
    stopping = threading.Event()
    for job in (partial(beat_for_ever, stopping), partial(sweep_for_ever, stopping), _stop_with_parent):
        threading.Thread(target=job, daemon=True).start()
    front = Front(create_application(), Lanes(LANES), still_signed_in, _room_for_streams())
    # What is loaded by now stays for good, so the garbage collector need not visit it.
    gc.freeze()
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
