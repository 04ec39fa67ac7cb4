"""The text pages' gettext catalogues. They are committed compiled, so that an install needs no gettext."""

import re
from gettext import NullTranslations
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation
from django.utils.translation import trans_real

from pegwise.rules import COLOUR_NAMES, MODES, SYMBOL_NAMES
from pegwise.server import pages
from pegwise.server.pages.text_pages import TITLES

LANGUAGES = [code for code, _ in settings.LANGUAGES]


def path_of(language):
    folder = translation.to_locale(language)
    return Path(pages.__file__).parent / f"locale/{folder}/LC_MESSAGES/django.po"


def messages(language):
    return {(entry.msgctxt, entry.msgid): entry for entry in polib.pofile(path_of(language))}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_is_fresh(language):
    source = path_of(language)
    is_fresh = source.with_suffix(".mo").read_bytes() == polib.pofile(source).to_binary()
    assert is_fresh, "run scripts/compile_catalogues.py"


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_language_translates_every_message_of_the_english_catalogue(language):
    assert {key for key, entry in messages(language).items() if entry.translated()} == set(messages("en"))


def test_english_names_every_mode():
    assert all(messages("en")["mode", mode].msgstr for mode in MODES)


def test_the_pages_ask_for_no_message_that_the_catalogues_lack(monkeypatch, configure):
    lacking = []

    class Listener(NullTranslations):
        def gettext(self, message, *plural):
            lacking.append(message)
            return message

        ngettext = gettext

    monkeypatch.setattr(trans_real.translation("fr"), "_fallback", Listener())
    configure(pass_required=True, contact_email="host@example.org")
    for page in TITLES:
        html = Client().get(f"/{page}?lang=fr").content.decode()
        assert not re.search(r" [;:!?%»]|« ", html), "French takes a no-break space there"
    assert lacking == []


def test_colours_and_symbols_are_named_as_the_rules_name_them():
    for (palette, language), names in COLOUR_NAMES.items():
        with translation.override(language):
            assert (
                tuple(translation.pgettext("colour", name) for name in COLOUR_NAMES[palette, "en"]) == names
            )
            symbols = tuple(translation.pgettext("symbol", name) for name in SYMBOL_NAMES["en"])
            assert symbols == SYMBOL_NAMES[language]
