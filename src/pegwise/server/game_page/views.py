"""The game's page, at each of its addresses."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

# The first segment of each address that the page draws.
PAGE_ROUTES = frozenset(
    {
        *("", "play", "try", "custom", "records", "settings", "me", "ranks", "groups", "archive"),
        *("duels", "join", "learn", "review", "assistant", "report", "pass", "notices"),
    }
)


@require_safe
@gzip_page
@conditional_page
def page(request: HttpRequest) -> HttpResponse:
    """The page, which draws its own "not found" too."""
    try:
        html = (settings.BUNDLE / "index.html").read_bytes()
    except FileNotFoundError:
        return HttpResponse("The page is not built: see web/.\n", "text/plain", status=503)
    known = request.path.split("/")[1] in PAGE_ROUTES or request.path == "/index.html"
    return HttpResponse(html, status=200 if known else 404, headers={"Cache-Control": "no-cache"})
