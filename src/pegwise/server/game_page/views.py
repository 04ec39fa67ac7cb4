"""The game's page, at each of its addresses."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from pegwise.server.game_page.addresses import section_of
from pegwise.server.game_page.previews import preview_tags


@require_safe
@gzip_page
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
