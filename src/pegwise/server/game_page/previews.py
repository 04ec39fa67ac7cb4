"""The tags from which a chat draws a link's preview."""

from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.html import format_html_join
from django.utils.translation import pgettext

from pegwise.server.game_page.cards import DEFAULT, IMAGE_SIZE, Card, card_at
from pegwise.server.game_page.particulars import with_particulars
from pegwise.server.infra.http.links import shared_link
from pegwise.server.text_pages.languages import SOURCE_LANGUAGE, language_of

_STATIC = Path(__file__).parent / "static"
# As `sharedAddress` writes it. Unlike `lang`, the page ignores it, so the reader keeps their own language.
_SENDERS_LANGUAGE = "in"


def preview_tags(request: HttpRequest) -> str:
    """A browser waits for no look-up, and downloads tags only at an address that has a card of its own."""
    language = language_of(request, request.GET.get(_SENDERS_LANGUAGE, ""))
    with translation.override(language):
        card, code = card_at(request.path)
        if _is_a_browser(request):
            if card.kind == DEFAULT.kind:
                return ""
        elif code:
            card = with_particulars(card, code, request)
        return _tags(card, shared_link(request, _image(card, language)))


def _is_a_browser(request: HttpRequest) -> bool:
    """Browsers send the first over https, and the second over http too. Some chats drive one, and say so."""
    headers = request.headers
    browses = "Sec-Fetch-Site" in headers or "Upgrade-Insecure-Requests" in headers
    return browses and not any(sign in headers.get("User-Agent", "").lower() for sign in ("bot", "preview"))


def _image(card: Card, language: str) -> str:
    drawn_in = language if (_STATIC / "previews" / language).is_dir() else SOURCE_LANGUAGE
    return f"{settings.STATIC_URL}previews/{drawn_in}/{card.kind}.png"


def _tags(card: Card, image: str) -> str:
    width, height = IMAGE_SIZE
    tags = {
        "type": "website",
        "site_name": "Pegwise",
        "title": card.title,
        "description": card.text,
        "image": image,
        "image:width": width,
        "image:height": height,
        "image:alt": pgettext("preview", "Pegwise, a game of coloured pegs and black and white clues"),
    }
    open_graph = format_html_join("", '<meta property="og:{}" content="{}">', tags.items())
    return f'{open_graph}<meta name="twitter:card" content="summary_large_image">'
