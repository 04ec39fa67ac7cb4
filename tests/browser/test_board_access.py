"""The board for players who don't see colours, enlarge text, or listen to it."""

import io
import re
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.known_secret import open_with_secret
from tests.browser.player_steps import details
from tests.browser.visitor import DESKTOP, SMALL_PHONE


@pytest.mark.parametrize(("size", "language"), [(SMALL_PHONE, "fr"), (DESKTOP, "en")])
def test_axe_finds_nothing(visit, size, language):
    player = visit(size=size, language=language)
    for path in ["/", "/settings", "/records", "/custom", "/try", "/try/broken", "/nowhere", "/play/solo"]:
        expect(player.go(path).page.get_by_role("heading", level=1)).to_be_visible()
        player.assert_accessible()
    open_with_secret(player, "expert", "88776", colours=8)
    for code in ["12345", "87654", "11226"]:
        player.guess(code, keyboard=True)
    player.page.keyboard.type("12hx3")
    player.assert_accessible()
    player.button("Menu").click()
    player.assert_accessible()
    player.page.keyboard.press("Escape")
    player.give_up()
    player.assert_accessible()
    expect(details(player)).to_contain_text(player.say("luck", "chance"))
    player.assert_accessible()


def grey_pictures(player, elements):
    screen = Image.open(io.BytesIO(player.page.screenshot())).convert("L")
    boxes = [element.bounding_box() for element in elements]
    return [
        screen.crop((b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"])).resize((40, 40))
        for b in boxes
    ]


def share_that_differs(first, second):
    return ImageStat.Stat(ImageChops.difference(first, second).point(lambda gap: gap > 70)).mean[0]


@pytest.mark.parametrize("look", ["light", "dark", "forced dark", "forced colours"])
@pytest.mark.parametrize("palette", ["Earth", "Vivid"])
def test_in_greyscale_all_pegs_and_key_pegs_differ(visit, palette, look):
    player = visit(
        "/settings",
        size=SMALL_PHONE,
        device_scale_factor=1,
        color_scheme="dark" if look in ("dark", "forced colours") else "light",
        forced_colors="active" if look == "forced colours" else "none",
    )
    player.find("radio", palette).check()
    open_with_secret(player, "expert", "12345", colours=8)
    if look == "forced dark":
        player.context.new_cdp_session(player.page).send(
            "Emulation.setAutoDarkModeOverride", {"enabled": True}
        )
    assert player.guess("15888") == (1, 1)
    pegs = grey_pictures(player, player.colours.all())
    assert len(pegs) == 8
    assert min(share_that_differs(*pair) for pair in combinations(pegs, 2)) > 0.03
    exact, misplaced, none = grey_pictures(player, player.rows.first.locator(".key-peg").all()[:3])
    assert min(share_that_differs(*pair) for pair in combinations([exact, misplaced, none], 2)) > 0.15
    assert exact.getpixel((20, 20)) < 60 < 200 < misplaced.getpixel((20, 20))


@pytest.mark.parametrize("palette", ["Earth", "Vivid"])
def test_pegs_and_key_pegs_keep_their_colours_whatever_the_browser_forces(visit, palette):
    player = visit("/settings", color_scheme="light", device_scale_factor=2)
    player.find("radio", palette).check()
    assert open_with_secret(player, "expert", "12345", colours=8).guess("15888") == (1, 1)
    keys = player.rows.first.locator(".key-peg").all()
    # Each peg's disc and symbol; the centres of an exact and a misplaced key peg, the ring, and the plate.
    spots = [(peg, 0.5, down) for peg in player.colours.all() for down in (0.13, 0.52)]
    spots += [(keys[0], 0.5, 0.5), (keys[1], 0.5, 0.5), (keys[1], 0.5, 0.06), (keys[2], 0.1, 0.1)]
    points = [
        (2 * (box["x"] + across * box["width"]), 2 * (box["y"] + down * box["height"]))
        for element, across, down in spots
        for box in [element.bounding_box()]
    ]

    def page_and_pegs():
        screen = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
        return screen.getpixel((2, 2)), [screen.getpixel(point) for point in points]

    page, pegs = page_and_pegs()
    assert pegs[-4:] == [(0x1C, 0x1A, 0x17), (0xFF, 0xFF, 0xFF), (0x1C, 0x1A, 0x17), (0xD9, 0xCF, 0xBB)]
    browser = player.context.new_cdp_session(player.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    darkened = page_and_pegs()
    browser.send("Emulation.setAutoDarkModeOverride")
    player.page.emulate_media(forced_colors="active", color_scheme="dark")
    for forced_page, forced_pegs in (darkened, page_and_pegs()):
        assert max(forced_page) < 80 < min(page)
        assert forced_pegs == pegs


def test_key_pegs_say_nothing_of_which_pegs_they_are_about(visit):
    player = open_with_secret(visit(), "classic", "1234")
    assert player.guess("1356") == player.guess("5614") == (1, 1)
    first, second = (row.locator(".key-pegs") for row in player.rows.all())
    assert first.inner_html() == second.inner_html()
    assert first.bounding_box()["x"] > player.rows.first.get_by_role("img").bounding_box()["x"]
    expect(player.status).to_have_text("1 exact, 1 misplaced")


@pytest.mark.parametrize(
    ("size", "text_size", "notch"),
    [
        (SMALL_PHONE, "100%", {"top": 44, "bottom": 34}),
        ((568, 320), "100%", {"left": 44}),
        (SMALL_PHONE, "200%", {}),
    ],
    ids=["notch", "on its side", "large text"],
)
def test_row_palette_and_submit_stay_in_view(visit, size, text_size, notch):
    player = open_with_secret(visit(size=size, language="fr"), "expert", "88776", colours=8)
    player.context.new_cdp_session(player.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
    player.page.evaluate("size => document.documentElement.style.fontSize = size", text_size)

    def assert_in_view():
        for control in [*player.slots.all(), *player.colours.all(), player.submit, player.button("Menu")]:
            expect(control).to_be_in_viewport(ratio=0.99)
            box = control.bounding_box()
            assert box["y"] >= notch.get("top", 0)
            assert box["x"] >= notch.get("left", 0)
            assert box["y"] + box["height"] <= size[1] - notch.get("bottom", 0)
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    expect(player.button("Compris")).to_be_attached()
    assert_in_view()
    for code in [f"1234{last}" for last in "12345678"] + ["55555"]:
        player.guess(code, keyboard=True)
    assert_in_view()
    expect(player.rows.last).to_be_in_viewport(ratio=0.99)


def test_a_screen_reader_hears_each_move_once_and_keeps_its_place(visit):
    player = open_with_secret(visit(), "classic", "1234")
    expect(player.colours.first).to_have_accessible_name("orange, circle")
    player.page.evaluate(
        """() => {
            window.heard = [];
            const live = "[aria-live], [role=status], [role=alert]";
            new MutationObserver(changes => changes.forEach(({target, addedNodes, type}) => {
                for (const node of type === "characterData" ? [target] : addedNodes)
                    if (node.parentElement?.closest(live)) heard.push(node.textContent);
            })).observe(document.body, {subtree: true, childList: true, characterData: true});
        }"""
    )
    player.place("2")
    player.slots.first.click()
    expect(player.slots.first).to_be_focused()
    player.guess("1356")
    player.guess("5614")
    expect(player.submit).to_be_focused()
    heard = player.page.evaluate("heard")
    assert heard[:3] == ["yellow placed in slot 1", "yellow removed from slot 1", "orange placed in slot 1"]
    assert (len(heard), heard[6], heard[11]) == (12, "1 exact, 1 misplaced", "1 exact, 1 misplaced")
    expect(player.rows.first.get_by_role("img")).to_have_accessible_name("orange, green, black, white")
    player.guess("1234")
    expect(player.won).to_be_focused()
    player.button("Play again").click()
    expect(player.find("group", "Row 1 of 10")).to_be_focused()


def test_motion_stops_when_the_device_or_the_player_asks(visit):
    def settling(player):
        open_with_secret(player, "classic", "1234").guess("1111")
        key_peg = player.rows.first.locator(".key-peg").first
        return key_peg.evaluate("peg => getComputedStyle(peg).animationDuration")

    assert settling(visit(reduced_motion="reduce")) == "0s"
    player = visit(reduced_motion="no-preference")
    assert settling(player) == "0.16s"
    player.go("/settings").find("switch", re.compile("^Less motion")).check()
    assert settling(player) == "0s"
