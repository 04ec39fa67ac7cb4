"""The built service worker, told which text pages this server writes so that it saves them again."""

import hashlib
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from pegwise.server.text_pages.views import TITLES, text_page

# As web/worker/sw.ts writes it.
_BLANK = b"TEXT_PAGES_REVISION"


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
