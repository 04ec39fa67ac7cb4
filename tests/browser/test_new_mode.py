"""A made-up scored mode, added by the steps of docs/contributing.md and no other."""

import re

import pytest
from playwright.sync_api import expect

from pegwise.rules import Board
from tests.browser.player_steps import device_of, entries, expect_figures
from tests.support.checkout import Checkout

TEXTS = {"en": ("Rainbow", "4 pegs, 7 colours"), "fr": ("Arc-en-ciel", "4 pions, 7 couleurs")}


def add_rainbow(copy):
    def add_line(path, line, before):
        copy.replace(path, before, f"{line}\n{before}")

    # 1. A row in each copy of the rules.
    row = 'Mode("rainbow", Rules(4, 7, 11, True), "none", "server", "points", "vivid", False),'
    add_line("src/pegwise/rules/modes.py", f"    {row}", before='    Mode("solo",')
    add_line("web/src/rules/modes.ts", "  rainbow: mode([4, 7, 11, true], {}),", before="  solo:")
    # 2. Its texts.
    for language, (name, summary) in TEXTS.items():
        add_line(f"web/src/locales/{language}/first/words.ts", f'  rainbow: "{name}",', before="  solo:")
        add_line(f"web/src/locales/{language}/later/home.ts", f'  rainbow: "{summary}",', before="  solo:")
        copy.append(
            f"src/pegwise/server/pages/locale/{language}/LC_MESSAGES/django.po",
            f'\nmsgctxt "mode"\nmsgid "rainbow"\nmsgstr "{name}"\n',
        )
    # 3. What is generated.
    copy.write_api_types()
    copy.build_page()
    copy.compile_catalogues()


@pytest.mark.slow
def test_a_new_mode_is_played_from_its_tile_and_its_points_count_everywhere(visit, tmp_path):
    copy = Checkout(tmp_path)
    add_rainbow(copy)
    with copy.server() as server:
        visitor = device_of(visit, server, server.guest().named("Iris"), "/play")
        expect(visitor.link(re.compile("^Rainbow"))).to_contain_text("4 pegs, 7 colours")
        visitor.link(re.compile("^Rainbow")).click()
        expect(visitor.colours).to_have_count(7)
        tries = len(visitor.solve(Board(4, 7), keyboard=True))
        # Seven colours multiply by 1.8.
        points = 180 + 18 * (11 - tries)
        expect(visitor.won).to_be_visible()
        expect(visitor.figure("points")).to_have_text(f"+{points}")

        expect_figures(visitor.go("/me"), {"Win rate": "100%", "Best score": points})
        expect(entries(visitor.go("/me/games"), "History")).to_have_text([re.compile(f"Rainbow.*{points}")])
        leaders = entries(visitor.go("/ranks"), "Leaderboard")
        expect(leaders).to_have_text([re.compile(f"Rank 1 Iris.*{points} points")])
        for language, (name, _) in TEXTS.items():
            visitor.go(f"/rules?lang={language}")
            row = visitor.page.get_by_role("row").filter(has_text=name)
            expect(row.get_by_role("cell")).to_contain_text(["4", "7", "11"])
            expect(row).to_contain_text("points")
