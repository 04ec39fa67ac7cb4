"""Which of `settings.LANGUAGES` a page is written in."""

from typing import Final

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

# That of the catalogues' msgids, and of the prose that stands in where a language has none.
SOURCE_LANGUAGE: Final = "en"


def language_of(request: HttpRequest, preferred: str = "") -> str:
    """The preferred one, else the address's, else the browser's.

    The player's pick is in the browser, where the script applies it.
    Django's own negotiation would ignore the address, and take a language refused with `q=0`.
    """
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    for tag in (preferred, request.GET.get("lang", ""), *(tag for tag, weight in accepted if weight)):
        for language, _ in settings.LANGUAGES:
            if tag.strip().lower().startswith(language):
                return language
    return SOURCE_LANGUAGE
