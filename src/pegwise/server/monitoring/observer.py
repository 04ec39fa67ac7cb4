"""Times each request, and tells the log and the metrics."""

import time
from collections.abc import Callable, Iterable
from http import HTTPMethod
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

from pegwise.server.monitoring.metrics import Metrics
from pegwise.server.monitoring.request_log import RequestLog
from pegwise.server.web.logs import ROUTE

_METHODS = frozenset(HTTPMethod)


def observed(application: WSGIApplication) -> WSGIApplication:
    observers: list[Callable[[str, str, str, float], None]] = []
    if settings.CONFIG.request_log:
        observers.append(RequestLog().add)
    if token := settings.CONFIG.metrics_token:
        metrics = Metrics(token)
        observers.append(metrics.count)
        application = metrics.served_beside(application)

    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()

        def start(status: str, *others: Any) -> Any:
            seconds, method = time.perf_counter() - started, environ["REQUEST_METHOD"]
            for tell in observers:
                tell(
                    method if method in _METHODS else "OTHER",
                    environ.get(ROUTE, "(file)"),
                    status[:3],
                    seconds,
                )
            return start_response(status, *others)

        return application(environ, start)

    return observe if observers else application
