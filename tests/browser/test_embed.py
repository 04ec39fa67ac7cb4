"""The board alone, in a frame of someone else's page."""

import copy
import re

import pytest
from playwright.sync_api import expect

from pegwise.rules import PRESETS, Board
from tests.browser.visitor import DESKTOP

CLASSIC = Board(4, 6, False)


def framed(visit, blog, address, *attributes):
    """A reader of the blog, and the same person as they deal with its frame."""
    reader = visit(server=blog, size=DESKTOP)
    reader.page.goto(blog.page_framing(address, *attributes).replace("127.0.0.1", "localhost"))
    return reader, inside(reader)


def inside(reader):
    player = copy.copy(reader)
    player.page = reader.page.frame_locator("iframe")
    expect(player.colours.first.or_(player.won)).to_be_attached()
    return player


def test_a_whole_little_game_with_no_cookie_and_no_api(visit, blog, embed_address):
    reader, player = framed(visit, blog, f"{embed_address}?mode=classic")
    entries = reader.page.evaluate("history.length")
    tries = len(player.solve(CLASSIC))
    expect(player.status).to_have_text("4 exact, 0 misplaced")
    expect(player.won).to_be_visible()
    player.choose_from_menu("Records")
    expect(player.find("region", "Classic")).to_contain_text(re.compile(f"{tries} tr"))
    player.button("Close").click()

    # A result takes the focus as it is drawn, but not from the page round it.
    reader.page.reload()
    expect(inside(reader).won).to_be_visible()
    expect(reader.find("textbox", "Comment")).to_be_focused()

    player.button("Play again").click()
    player.find("switch", "Repeats").check()
    expect(player.page.locator(".subtitle")).to_have_text("4 pegs · 6 colours · repeats")
    player.choose_from_menu("How to play")
    expect(player.page.get_by_role("dialog")).to_contain_text("right place")
    player.button("Close").click()

    modes = {"Expert": 8, "Bulls and Cows": 10, "Practice": 6, "First steps": 4}
    for name, colours in (modes | ({"Code of the day": 6} if "/games/" in embed_address else {})).items():
        player.button("Modes").press("Enter")
        expect(player.page.get_by_role("dialog").locator(".menu button")).to_have_count(
            5 + ("/games/" in embed_address)
        )
        player.button(name).press("Enter")
        expect(player.find("heading", name)).to_be_visible()
        expect(player.colours).to_have_count(colours)
    frame = reader.page.frames[1]
    loaded = frame.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [url for url in loaded if not url.startswith(embed_address.replace("embed.html", "assets/"))] == []
    assert (reader.context.cookies(), reader.page.evaluate("history.length")) == ([], entries)


def test_its_address_sets_its_mode_language_and_theme_for_it_alone(visit, shared_server):
    player = visit("/embed.html?mode=%20Bulls_and_cows&lang=FR&theme=dark")
    expect(player.find("heading", "Taureaux et vaches")).to_be_visible()
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(21, 26, 27)")
    expect(player.go("/").link("Today")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "auto")
    player.go("/embed.html?mode=solo")
    expect(player.page.get_by_role("alert")).to_contain_text("“mode” must be one of: classic, expert")
    player.button("Close").click()
    player.assert_accessible()


def test_it_plays_in_a_sandbox_where_storage_is_blocked(visit, blog, embed_address):
    _, player = framed(
        visit, blog, f"{embed_address}?mode=bulls-and-cows", 'height="500" sandbox="allow-scripts"'
    )
    player.solve(PRESETS["bulls-and-cows"])
    player.choose_from_menu("Records")
    expect(player.page.get_by_role("dialog")).to_contain_text("records last until the page is closed")


@pytest.mark.parametrize("size", [(300, 300), (500, 500), (220, 500), (1000, 500), (640, 360)], ids=str)
def test_submit_is_in_view_and_the_page_keeps_its_keys_and_its_scroll(visit, blog, shared_server, size):
    for mode, row in (("expert", "11111"), ("bulls-and-cows", "1234"), ("first-steps", "123")):
        address = f"{shared_server.url}/embed.html?mode={mode}"
        reader, player = framed(visit, blog, address, 'width="{}" height="{}"'.format(*size))
        reader.page.keyboard.type("1234")
        expect(reader.find("textbox", "Comment")).to_have_value("1234")
        assert reader.page.evaluate("scrollY") == 0
        for control in (player.submit, player.colours.first, player.colours.last, player.slots.last):
            expect(control).to_be_in_viewport(ratio=0.99)
        assert reader.page.frames[1].evaluate(
            "(({scrollWidth, scrollHeight}) => scrollWidth <= innerWidth && scrollHeight <= innerHeight)"
            "(document.documentElement)"
        )
        if mode == "expert":
            player.slots.first.hover()
            reader.page.mouse.wheel(0, 40)
            reader.page.wait_for_function("scrollY > 0")
            player.guess(row)
            expect(player.rows.last.or_(player.won).first).to_be_in_viewport()


def test_the_embed_alone_can_be_framed(shared_server):
    def may_be_framed(path):
        headers = shared_server.http.get(shared_server.url + path).headers
        return "X-Frame-Options" not in headers, "frame-ancestors" not in headers["Content-Security-Policy"]

    assert may_be_framed("/embed.html?mode=classic") == (True, True)
    others = [
        "/",
        "/index.html",
        "/play/classic",
        "/embed",
        "/embed.html/",
        "/rules",
        "/admin/login/",
        "/icons/icon.svg",
    ]
    assert {path: may_be_framed(path) for path in others} == dict.fromkeys(others, (False, False))
