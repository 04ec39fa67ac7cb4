"""Every screen can be read with large text, zoomed in, on its side and on a desktop."""

import fnmatch
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pegwise.rules.modes import MODES, modes_with
from pegwise.server.pages.addresses import SCREENS
from tests.browser.screens import walk
from tests.browser.visitor import DESKTOP, PHONE, SMALL_PHONE

FIND_FAULTS = Path(__file__).with_name("legibility.js").read_text()
NICKNAMES = ["Maximilien-Alexandre", "WilhelminaWolfgangMW"]
# The window's size, and the browser's text size in pixels.
LAYOUTS = {
    "phone": (PHONE, 16),
    "small phone, 150 % text": (SMALL_PHONE, 24),
    "phone, 200 % text": (PHONE, 32),
    "400 % zoom": ((320, 200), 16),
    "on its side": ((568, 320), 16),
    "on its side, 150 % text": ((740, 360), 24),
    "desktop": (DESKTOP, 16),
}


def lay_out(visitor, browser, layout):
    (width, height), text_size = LAYOUTS[layout]
    visitor.page.set_viewport_size({"width": width, "height": height})
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})


@pytest.mark.parametrize(
    ("language", "layouts"),
    [
        ("fr", ["small phone, 150 % text", "400 % zoom", "on its side", "phone"]),
        ("en", ["phone, 200 % text", "on its side, 150 % text", "desktop"]),
    ],
    ids=["fr", "en"],
)
@pytest.mark.slow
def test_no_screen_cuts_breaks_hides_or_overlays_its_text(visit, server, language, layouts):
    visitor = visit(server=server, language=language)
    browser = visitor.context.new_cdp_session(visitor.page)
    faults, paths = [], set()
    for screen in walk(visitor, server, NICKNAMES):
        paths.add(urlsplit(visitor.page.url).path)
        for layout in layouts:
            lay_out(visitor, browser, layout)
            faults += [
                f"{screen} ({layout}): {fault}" for fault in visitor.page.evaluate(FIND_FAULTS, NICKNAMES)
            ]
    assert not faults, "\n".join(faults)
    boards = [f"/play/{name}" for name, mode in MODES.items() if mode.kind in ("single", "daily")]
    past_days = [f"/archive/{name}/*" for name in modes_with(kind="daily")]
    routes = [*SCREENS, *boards, *past_days]
    assert [route for route in routes if not fnmatch.filter(paths, route)] == [], "add these to the walk"


def test_each_kind_of_fault_is_noticed(visit):
    page = visit().page
    page.set_content(
        """<header hidden>gone</header>
        <p style="width: 20px; overflow-wrap: break-word">narrow</p>
        <p style="width: 20px; overflow: hidden; text-overflow: ellipsis">long</p>
        <p style="width: 20px; background: red">wide</p>
        <p style="height: 4px; overflow: auto">low</p>
        <p style="height: 0; margin: 0">under</p><p style="margin: 0">over</p>
        <table class="text-page"><td>one</td><td>two</td></table>
        <p style="width: 200vw">fine</p>"""
    )
    assert set(page.evaluate(FIND_FAULTS, [])) == {
        '"gone" is hidden',
        '"narrow" is broken',
        '"long" is cut',
        '"wide" spills out',
        '"low" has no room',
        '"over" overlaps "under"',
        '"two" touches "one"',
        "the page scrolls sideways",
    }


def test_expert_is_played_at_400_percent_zoom(visit):
    player = visit("/play/expert", size=(320, 200))
    player.guess("18765")
    for part in (player.rows.first, player.status, player.submit, player.find("heading", "Expert")):
        part.scroll_into_view_if_needed()
        expect(part).to_be_in_viewport(ratio=0.99)
