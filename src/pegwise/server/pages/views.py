"""The game's page at each of its addresses, and its service worker."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import cast

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.decorators import decorator_from_middleware
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from pegwise.server.pages.addresses import section_of
from pegwise.server.pages.previews import preview_tags
from pegwise.server.pages.text_pages import TITLES, text_page


class _UnpaddedGZip(GZipMiddleware):
    """Django pads what it compresses, to hide any secret in it. The page holds none, and has a budget."""

    max_random_bytes = 0


_View = Callable[[HttpRequest], HttpResponse]
_gzip_unpadded = cast(Callable[[_View], _View], decorator_from_middleware(_UnpaddedGZip))


@require_safe
@_gzip_unpadded
@conditional_page
def page(request: HttpRequest) -> HttpResponse:
    """The page, which draws its own "not found" too."""
    try:
        html = (settings.BUNDLE / "index.html").read_bytes()
    except FileNotFoundError:
        return HttpResponse("The page is not built: see web/.\n", "text/plain", status=503)
    # The service worker saves /index.html as the page for every address, so that one has no preview.
    is_a_screen = section_of(request.path) is not None
    if is_a_screen:
        html = html.replace(b"</title>", b"</title>" + preview_tags(request).encode(), 1)
    known = is_a_screen or request.path == "/index.html"
    return HttpResponse(html, status=200 if known else 404, headers={"Cache-Control": "no-cache"})


# As web/worker/offline.ts writes it.
_BLANK = b"WRITTEN_REVISION"


@require_safe
@gzip_page
@conditional_page
def service_worker(request: HttpRequest) -> HttpResponse:
    try:
        script = (settings.BUNDLE / "sw.js").read_bytes()
    except FileNotFoundError:
        raise Http404 from None
    script = script.replace(_BLANK, text_pages_revision().encode())
    return HttpResponse(script, "text/javascript; charset=utf-8", headers={"Cache-Control": "no-cache"})


@cache
def text_pages_revision() -> str:
    """Of the pages as they are served: they follow the host's settings and the rules too."""
    fingerprint = hashlib.sha256()
    for language, _ in settings.LANGUAGES:
        request = HttpRequest()
        request.method, request.META["HTTP_ACCEPT_LANGUAGE"] = "GET", language
        for name in TITLES:
            fingerprint.update(text_page(request, name).content)
    return fingerprint.hexdigest()[:16]
