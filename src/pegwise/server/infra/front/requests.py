"""A request, read whole and within its limits, as the environment that a WSGI application takes."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from django.conf import settings

from pegwise.server.infra.http.problems import ProblemError

# The shapes that the ASGI specification gives to a request and its two directions.
Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

BODY_SECONDS = 15.0
_MOST_ADDRESS_BYTES = 8 * 1024
_MOST_HEADER_BYTES = 16 * 1024
_MOST_CONTENT_TYPE_BYTES = 256
_UNPREFIXED = ("CONTENT_LENGTH", "CONTENT_TYPE")


def environ_of(scope: Scope) -> WSGIEnvironment:
    host, port = scope["server"]
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        # X_Forwarded_For would pass for the X-Forwarded-For that a proxy has set.
        if b"_" in name:
            continue
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        key = key if key in _UNPREFIXED else f"HTTP_{key}"
        if key in environ and key != "CONTENT_LENGTH":
            text = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") + text
        environ[key] = text
    return environ


async def receive_body(environ: WSGIEnvironment, receive: Receive) -> None:
    """One past the limit is left unread, with a length for which the application refuses it."""
    limit, declared = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, int(environ.get("CONTENT_LENGTH") or 0)
    if declared > limit or not (declared or "HTTP_TRANSFER_ENCODING" in environ):
        return
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(BODY_SECONDS):
            # Asking once more, only to learn that a body of a known length has ended, costs a round trip.
            while more and len(body) < (declared or limit + 1):
                message = await receive()
                if message["type"] != "http.request":
                    raise _unfinished()
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        raise _unfinished() from None
    if len(body) < declared:
        raise _unfinished()
    # Django takes a chunked body, which has no length, for an empty one.
    environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))


def check_head(environ: WSGIEnvironment) -> None:
    """Django parses some of it before any middleware, in quadratic time, and fails on what it cannot read."""
    if len(environ["PATH_INFO"]) + len(environ["QUERY_STRING"]) > _MOST_ADDRESS_BYTES:
        raise _too_long(414, "an address", _MOST_ADDRESS_BYTES)
    if any(len(value) > _MOST_HEADER_BYTES for key, value in environ.items() if key.startswith("HTTP_")):
        raise _too_long(431, "a header", _MOST_HEADER_BYTES)
    if content_type := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = _plain_content_type(content_type)
    if "\\" in (cookies := environ.get("HTTP_COOKIE", "")):
        # Escapes are slow to read, and only the cookies of another program on this host name have any.
        environ["HTTP_COOKIE"] = ";".join(cookie for cookie in cookies.split(";") if "\\" not in cookie)


def _plain_content_type(text: str) -> str:
    """Without its charset: all is UTF-8, and Django would decode with any codec named, such as rot13."""
    if len(text) > _MOST_CONTENT_TYPE_BYTES:
        raise _too_long(431, "Content-Type", _MOST_CONTENT_TYPE_BYTES)
    kind, *parameters = text.split(";")
    named = {parameter.partition("=")[0].strip().lower(): parameter for parameter in parameters}
    if any(name.endswith("*") for name in named):
        raise ProblemError(400, "bad_request", "Content-Type takes no encoded parameter")
    return f"{kind};{named['boundary']}" if "boundary" in named else kind


def _too_long(status: int, what: str, limit: int) -> ProblemError:
    return ProblemError(status, "too_large", f"{what} holds at most {limit} bytes", max=limit)


def _unfinished() -> ProblemError:
    problem = ProblemError(408, "request_timeout", f"the body did not arrive whole in {BODY_SECONDS:g} s")
    problem.headers["Connection"] = "close"
    return problem
