"""Prometheus metrics at /metrics, for whoever holds the host's token. Any worker answers for all of them."""

import os
import secrets
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

from pegwise.server.infra.http.logs import ROUTE

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
# The counts are files mapped into memory, and writing to one on a full disk kills the process.
_MEMORY_FOLDER = "/dev/shm"


@contextmanager
def shared_by_workers() -> Iterator[None]:
    """Around the server's life: where each worker keeps its counts."""
    if not settings.CONFIG.metrics_token:
        yield
        return
    parent = _MEMORY_FOLDER if os.access(_MEMORY_FOLDER, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="pegwise-metrics-", dir=parent) as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


class Metrics:
    def __init__(self, token: str) -> None:
        # It looks for the shared folder as it is imported.
        import prometheus_client as prometheus
        from prometheus_client.multiprocess import MultiProcessCollector

        self._authorization = f"Bearer {token}".encode()
        self._requests = prometheus.Counter(
            "pegwise_requests", "Requests answered.", ["method", "route", "status"], registry=None
        )
        self._seconds = prometheus.Histogram(
            "pegwise_request_seconds", "Time taken to answer.", ["route"], buckets=_BUCKETS, registry=None
        )
        _forget_dead_workers()
        self.streams = prometheus.Gauge(
            "pegwise_streams", "Event streams that are open.", registry=None, multiprocess_mode="livesum"
        )
        registry = prometheus.CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        self._page: WSGIApplication = prometheus.make_wsgi_app(registry)

    def count(self, method: str, route: str, status: str, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def served_beside(self, application: WSGIApplication) -> WSGIApplication:
        """Before Django, which would send a scraper to the public address. Without the token, it is a 404."""

        def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            if environ["PATH_INFO"] == "/metrics":
                sent = environ.get("HTTP_AUTHORIZATION", "").encode(errors="replace")
                if secrets.compare_digest(sent, self._authorization):
                    environ[ROUTE] = "/metrics"
                    return self._page(environ, start_response)
            return application(environ, start_response)

        return answer


def _forget_dead_workers() -> None:
    """The streams of a worker that this one replaces are no longer open."""
    for file in Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).glob("gauge_livesum_*.db"):
        if not _is_running(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)


def _is_running(pid: int) -> bool:
    # Windows has one worker at a time, and would take any signal for an order to kill.
    if sys.platform != "win32":
        with suppress(OSError):
            os.kill(pid, 0)
            return True
    return False
