"""The application that each worker process serves."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from pegwise.server.site.files import with_files


def create_application() -> WSGIApplication:
    django = WSGIHandler()

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_TRANSFER_ENCODING" in environ and not environ.get("CONTENT_LENGTH"):
            _measure_body(environ)
        response: Any = django(environ, start_response)
        if response.streaming:
            return response  # type: ignore[no-any-return]
        # granian sends a list in one piece, with its length, which is quicker than iterating.
        try:
            return [response.content]
        finally:
            response.close()

    return with_files(application)


def _measure_body(environ: WSGIEnvironment) -> None:
    """Django takes a chunked body for an empty one. One byte past the limit is enough to refuse it."""
    body, wanted = b"", settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1
    while len(body) < wanted and (chunk := environ["wsgi.input"].read(wanted - len(body))):
        body += chunk
    environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
