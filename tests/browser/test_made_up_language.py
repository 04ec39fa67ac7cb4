"""A language is added to a copy of the project, by the steps that docs/contributing.md gives."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.downloads import watch_texts
from tests.support.checkout import Checkout

PAGE = "web/src/locales"
SERVER = "src/pegwise/server"
# Polish's: 1 is "one", 2 to 4 are "few", and 0 and 5 are "many".
PLURAL_FORMS = "nplurals=3; plural=(n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && n / 10 % 10 != 1 ? 1 : 2);"


def add_to_the_page(copy):
    shutil.copytree(copy.root / PAGE / "en", copy.root / PAGE / "qaa")
    copy.replace(f"{PAGE}/qaa/index.ts", '"English"', '"Pegish"')
    copy.replace(f"{PAGE}/qaa/first/writing.ts", '"en-GB"', '"pl-PL"')
    copy.replace(f"{PAGE}/qaa/later/settings.ts", '"Language"', '"Pegspeak"')
    copy.replace(
        f"{PAGE}/qaa/first/board.ts",
        '`Row ${row}${attempts ? ` of ${attempts}` : ""}`',
        '`${count(row, { one: "rowa", few: "rowi", many: "rowum", other: "rowo" })} / ${attempts}`',
    )
    copy.append(f"{PAGE}/index.ts", 'export { default as qaa } from "./qaa";\n')
    copy.build_page()


def add_to_the_text_pages(copy):
    locale = f"{SERVER}/pages/locale"
    shutil.copytree(copy.root / locale / "en", copy.root / locale / "qaa")
    catalogue = f"{locale}/qaa/LC_MESSAGES/django.po"
    copy.replace(catalogue, "nplurals=2; plural=(n != 1);", PLURAL_FORMS)
    copy.replace(catalogue, '"Strategy guide"\nmsgstr ""', '"Strategy guide"\nmsgstr "Pegcraft"')
    copy.replace(catalogue, '"yellow"\nmsgstr ""', '"yellow"\nmsgstr "yolk"')
    forms = "".join(f'\nmsgstr[{n}] "%(count)d {word}"' for n, word in enumerate(["hita", "hiti", "hitum"]))
    copy.replace(catalogue, 'exact"\nmsgstr[0] ""\nmsgstr[1] ""', f'exact"{forms}')
    copy.compile_catalogues()
    copy.replace(f"{SERVER}/settings.py", "LANGUAGES = [\n", 'LANGUAGES = [\n    ("qaa", "Pegish"),\n')
    prose = copy.root / SERVER / "pages/templates/text_pages/qaa"
    prose.mkdir()
    (prose / "terms.html").write_text(
        '{% extends "text_pages/base.html" %}{% block lead %}Peg nicely.{% endblock %}'
    )


@pytest.mark.slow
def test_a_made_up_language_with_more_plural_forms(visit, tmp_path):
    copy = Checkout(tmp_path)
    add_to_the_page(copy)
    add_to_the_text_pages(copy)
    with copy.server() as server:
        native = visit(server=server, locale="qaa")
        packs = watch_texts(native)
        native.go("/play/classic")
        for row, guess in zip(["1 rowa", "2 rowi", "3 rowi", "4 rowi"], "1234", strict=True):
            expect(native.find("group", f"{row} / 10")).to_be_visible()
            native.guess(guess * 4, keyboard=True)
        expect(native.find("group", "5 rowum / 10")).to_be_visible()
        expect(native.page.locator("html")).to_have_attribute("lang", "qaa")
        assert packs == ["qaa.first", "qaa.later"]

        player = visit("/settings", server=server)
        player.find("radio", "Pegish").check()
        expect(player.page.get_by_text("Pegspeak")).to_be_visible()
        packs = watch_texts(player)
        player.find("radio", "Dark").check()
        expect(player.go("/settings").find("radio", "Pegish")).to_be_checked()
        assert sorted(packs) == ["qaa.first", "qaa.later"]
        # There, a tab of the first release would erase it.
        assert "qaa" not in player.page.evaluate("localStorage['pegwise.settings']")

        player.page.goto("/strategy", wait_until="commit")
        expect(player.find("heading", "Pegcraft")).to_be_visible()
        main = player.page.locator("main")
        expect(main).to_have_attribute("lang", "en")
        for text in ("0 hitum", "1 hita", "4 hiti", "yolk"):
            expect(main).to_contain_text(text)
        expect(player.go("/terms?lang=qaa").page.get_by_text("Peg nicely.")).to_be_visible()
        player.link("Français").click()
        expect(player.go("/").link("Ensemble")).to_be_visible()
