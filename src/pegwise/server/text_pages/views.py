import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from pegwise.rules.colours import Language
from pegwise.server.text_pages.figures import figures
from pegwise.server.text_pages.wording import TITLES, WORDS

_STYLESHEET = re.compile(r'<link rel="stylesheet"[^>]* href="([^"]+)"')


@require_safe
@gzip_page
@conditional_page
def text_page(request: HttpRequest, name: str) -> HttpResponse:
    language = _language_of(request)
    context = {
        **figures(),
        "page": name,
        "language": language,
        "title": TITLES[name][language],
        "titles": {page: titles[language] for page, titles in TITLES.items()},
        "words": WORDS[language],
        "stylesheets": _game_stylesheets(),
        "contact_email": settings.CONFIG.contact_email,
        "pass_required": settings.CONFIG.pass_required,
        "pass_shop_url": settings.CONFIG.pass_shop_url,
    }
    # Django's own translations are not used: this is for its number formats.
    with translation.override(language):
        html = render_to_string(f"text_pages/{language}/{name}.html", context)
    headers = {"Cache-Control": "no-cache", "Content-Language": language, "Vary": "Accept-Language"}
    return HttpResponse(_spaced_as_french(html) if language == "fr" else html, headers=headers)


def _language_of(request: HttpRequest) -> Language:
    """The address's, else the browser's. The player's pick is in the browser, where the script applies it."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    for tag in (request.GET.get("lang", ""), *(tag for tag, weight in accepted if weight)):
        for language in WORDS:
            if tag.strip().lower().startswith(language):
                return language
    return "en"


def _game_stylesheets() -> list[str]:
    """Their names change with each build of the page."""
    try:
        return _STYLESHEET.findall((settings.BUNDLE / "index.html").read_text())
    except FileNotFoundError:
        return []


def _spaced_as_french(html: str) -> str:
    """Double punctuation and quotation marks stay on the line of the word beside them."""
    html = re.sub(r" ([;!?%])", "\u202f\\1", html)
    return re.sub(r" ([:»])", "\u00a0\\1", html).replace("« ", "«\u00a0")
