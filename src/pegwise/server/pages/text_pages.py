"""The text pages, such as the rules, which read well without JavaScript."""

import re
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import select_template
from django.utils import translation
from django.utils.translation import gettext_lazy
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from pegwise.rules import MODES
from pegwise.server.infra.http.languages import SOURCE_LANGUAGE, language_of
from pegwise.server.pages.figures import figures

TITLES = {
    "rules": gettext_lazy("How to play"),
    "strategy": gettext_lazy("Strategy guide"),
    "faq": gettext_lazy("Questions and answers"),
    "fair-play": gettext_lazy("Fair play"),
    "terms": gettext_lazy("Terms of use"),
    "privacy": gettext_lazy("Privacy"),
}

_OF_A_SITE: dict[str, object] = {
    "titles": {name: TITLES[name] for name in ("rules", "strategy", "faq")},
    "modes": [
        replace(mode, counts_for="nothing") if mode.name == "custom" else mode
        for mode in MODES.values()
        if mode.referee == "browser" or mode.name in ("daily-code", "custom")
    ],
}

_STYLESHEET = re.compile(r'<link rel="stylesheet"[^>]* href="([^"]+)"')


@require_safe
@gzip_page
@conditional_page
def text_page(request: HttpRequest, name: str) -> HttpResponse:
    language = language_of(request)
    html = render_text_page(name, language, _game_stylesheets(), on_server=True)
    headers = {"Cache-Control": "no-cache", "Content-Language": language, "Vary": "Accept-Language"}
    return HttpResponse(html, headers=headers)


def render_text_page(name: str, language: str, stylesheets: list[str], *, on_server: bool) -> str:
    """For a static site, it leaves out all that needs a server."""
    prose = select_template([f"text_pages/{code}/{name}.html" for code in (language, SOURCE_LANGUAGE)])
    context = {
        **figures(),
        "page": name,
        "language": language,
        "prose_language": Path(prose.origin.name).parent.name,
        "other_languages": [(code, own_name) for code, own_name in settings.LANGUAGES if code != language],
        "title": TITLES[name],
        "titles": TITLES,
        "stylesheets": stylesheets,
    }
    with translation.override(language):
        return str(prose.render(context | (_of_this_server() if on_server else _OF_A_SITE)))


def _of_this_server() -> dict[str, object]:
    return {
        "on_server": True,
        "contact_email": settings.CONFIG.contact_email,
        "pass_required": settings.CONFIG.pass_required,
        "pass_shop_url": settings.CONFIG.pass_shop_url,
    }


def stylesheets_in(page: str) -> list[str]:
    """Their names change with each build of the page."""
    return _STYLESHEET.findall(page)


def _game_stylesheets() -> list[str]:
    try:
        return stylesheets_in((settings.BUNDLE / "index.html").read_text())
    except FileNotFoundError:
        return []
