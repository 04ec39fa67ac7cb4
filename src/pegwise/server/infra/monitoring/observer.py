"""Tells the request log and the metrics of each request, and answers the health check."""

from contextlib import AbstractContextManager, nullcontext
from http import HTTPMethod
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from pegwise.server.infra.http.failures import answer_failure
from pegwise.server.infra.http.logs import ROUTE
from pegwise.server.infra.monitoring.metrics import Metrics
from pegwise.server.infra.monitoring.request_log import RequestLog
from pegwise.server.infra.signing.models import SigningKey

_METHODS = frozenset(HTTPMethod)


class Observer:
    def __init__(self) -> None:
        config = settings.CONFIG
        self._log = RequestLog() if config.request_log else None
        self._metrics = Metrics(config.metrics_token) if config.metrics_token else None

    def with_metrics_page(self, application: WSGIApplication) -> WSGIApplication:
        return self._metrics.served_beside(application) if self._metrics else application

    def counting_stream(self) -> AbstractContextManager[object]:
        return self._metrics.streams.track_inprogress() if self._metrics else nullcontext()

    def tell(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        method = environ["REQUEST_METHOD"]
        facts = (
            method if method in _METHODS else "OTHER",
            environ.get(ROUTE, "(file)"),
            str(status),
            seconds,
        )
        if self._log:
            self._log.add(*facts)
        if self._metrics:
            self._metrics.count(*facts)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        SigningKey.objects.exists()
    except DatabaseError as error:
        return answer_failure(request, error)
    return JsonResponse({"status": "ok"})
