"""Making a row by touch, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from pegwise.rules import COLOUR_NAMES
from tests.browser.known_secret import open_with_secret
from tests.browser.visitor import DESKTOP


def expect_row(player, row):
    """`row` is written with _ for an empty slot, and * after a held peg."""
    for slot, peg in enumerate(row.split()):
        name = "empty" if peg == "_" else COLOUR_NAMES["earth", "en"][int(peg[0]) - 1]
        expect(player.slots.nth(slot)).to_have_accessible_name(
            f"Slot {slot + 1}, {name}" + ", held" * ("*" in peg)
        )


@pytest.fixture
def phone(visit):
    return open_with_secret(visit(), "classic", "6543")


@pytest.fixture
def desk(visit):
    player = open_with_secret(visit(size=DESKTOP), "classic", "6543")
    expect(player.submit).to_be_visible()
    return player


def test_a_picked_slot_is_filled_first_and_a_tap_empties_only_its_slot(phone):
    phone.slots.nth(2).tap()
    phone.colours.nth(4).tap()
    expect_row(phone, "_ _ 5 _")
    phone.place("124")
    expect_row(phone, "1 2 5 4")
    phone.slots.nth(1).tap()
    expect_row(phone, "1 _ 5 4")


def test_only_a_full_row_can_be_sent(phone):
    phone.place("123")
    expect(phone.submit).to_be_disabled()
    phone.submit.click(force=True)
    phone.page.keyboard.press("Enter")
    phone.place("4")
    expect(phone.rows).to_have_count(0)
    expect(phone.submit).to_be_enabled()
    expect(phone.submit).to_be_in_viewport(ratio=1)


def test_a_screen_readers_click_just_after_a_finger_is_another_peg(phone):
    phone.colours.nth(2).tap()
    phone.colours.nth(2).dispatch_event("click")
    expect_row(phone, "3 3 _ _")


def test_two_fast_taps_are_two_pegs_and_no_zoom(visit):
    player = visit("/play/classic", is_mobile=True)
    box = player.colours.nth(2).bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect_row(player, "3 3 _ _")
    assert player.page.evaluate("visualViewport.scale") == 1
    expect(player.colours.nth(2)).to_have_css("touch-action", "none")


def test_a_row_is_copied_and_a_repeated_guess_asks_first(phone):
    phone.guess("1122")
    phone.button("Copy row 1").tap()
    expect_row(phone, "1 1 2 2")
    phone.submit.tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("Row 1 was the same")
    phone.button("Cancel").tap()
    expect(phone.rows).to_have_count(1)
    phone.submit.tap()
    phone.button("Play it again").tap()
    expect(phone.rows).to_have_count(2)


def test_giving_up_asks_first(phone):
    phone.choose_from_menu("Give up")
    phone.button("Cancel").tap()
    expect(phone.button("Menu")).to_be_focused()
    phone.give_up()
    expect(phone.lost).to_be_focused()
    expect(phone.find("img", "white, black, red, green")).to_be_visible()


def test_notes_hold_a_peg_and_cross_out_a_colour_without_forbidding_it(phone):
    phone.place("1234")
    phone.button("Notes: cross out or hold").tap()
    phone.slots.nth(1).tap()
    phone.colours.nth(0).tap()
    phone.submit.tap()
    expect_row(phone, "_ 2* _ _")
    phone.button("orange, circle, crossed out").tap()
    expect_row(phone, "1 2* _ _")
    phone.button("Remove the last peg").tap()
    expect_row(phone, "_ 2* _ _")


def test_a_long_press_crosses_out_and_places_nothing(phone):
    box = phone.colours.nth(3).bounding_box()
    touch = phone.context.new_cdp_session(phone.page)
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(phone.button("red, diamond, crossed out")).to_be_visible()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.colours.nth(0).tap()
    expect_row(phone, "1 _ _ _")


def test_a_peg_that_is_dragged_after_a_long_press_is_moved_and_nothing_is_noted(phone):
    touch = phone.context.new_cdp_session(phone.page)

    def move(kind, *controls):
        boxes = [control.bounding_box() for control in controls]
        points = [{"x": box["x"] + 20, "y": box["y"] + 20} for box in boxes]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for source, noted, slot, row in (
        (phone.colours.nth(3), "red, diamond, crossed out", 2, "_ _ 4 _"),
        (phone.slots.nth(2), "Slot 3, red, held", 0, "4 _ _ _"),
    ):
        move("touchStart", source)
        expect(phone.button(noted)).to_be_visible()
        move("touchMove", phone.slots.nth(slot))
        move("touchEnd")
        expect_row(phone, row)
        expect(phone.colours.nth(3)).to_have_accessible_name("red, diamond")


def test_the_mouse_drags_and_right_clicks(desk):
    desk.colours.nth(4).drag_to(desk.slots.nth(3))
    desk.place("1")
    expect_row(desk, "1 _ _ 5")
    desk.slots.nth(0).drag_to(desk.slots.nth(3))
    expect_row(desk, "5 _ _ 1")
    desk.slots.nth(0).drag_to(desk.find("heading", "Classic"))
    desk.slots.nth(3).click(button="right")
    desk.colours.nth(1).click(button="right")
    expect_row(desk, "_ _ _ 1*")
    expect(desk.button("yellow, triangle, crossed out")).to_be_visible()


def test_digits_work_on_a_french_keyboard_and_on_the_number_pad(desk):
    keyboard = desk.context.new_cdp_session(desk.page)
    for digit, key in enumerate("&é\"'", 1):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": f"Digit{digit}"})
    expect_row(desk, "1 2 3 4")
    for key in ["Backspace", "Backspace", "7", "Numpad6", "Numpad5"]:
        desk.page.keyboard.press(key)
    expect_row(desk, "1 2 6 5")


def test_arrows_and_letters(desk):
    for key in ["ArrowRight", "ArrowRight", "5", "h", "1", "2", "3", *["ArrowLeft"] * 3, "ArrowUp"]:
        desk.page.keyboard.press(key)
    expect_row(desk, "2 2 5* 3")
    for key in ["Enter", "x", "4"]:
        desk.page.keyboard.press(key)
    expect_row(desk, "_ _ 5* _")
    expect(desk.button("red, diamond, crossed out")).to_be_visible()
    desk.page.keyboard.press("c")
    expect_row(desk, "2 2 5* 3")


def test_h_and_delete_act_on_the_focused_peg_and_h_otherwise_on_the_latest(desk):
    keyboard = desk.page.keyboard
    keyboard.type("1234h")
    expect_row(desk, "1 2 3 4*")
    keyboard.type("h")
    expect_row(desk, "1 2 3 4")
    desk.slots.first.focus()
    keyboard.type("h")
    expect_row(desk, "1* 2 3 4")
    keyboard.type("h")
    keyboard.press("Tab")
    keyboard.press("Delete")
    expect_row(desk, "1 _ 3 4")
    desk.place("6")
    keyboard.type("h")
    expect_row(desk, "1 6* 3 4")


def test_enter_on_a_colour_places_it_or_sends_the_row_but_never_both(desk):
    desk.colours.nth(1).focus()
    for _ in range(4):
        desk.page.keyboard.press("Enter")
    expect_row(desk, "2 2 2 2")
    expect(desk.rows).to_have_count(0)
    desk.page.keyboard.press("Enter")
    expect(desk.rows).to_have_count(1)
    expect_row(desk, "_ _ _ _")


def test_sound_and_vibration_are_off_until_asked_for(visit):
    player = visit()
    player.context.add_init_script(
        """window.felt = new Set();
        navigator.vibrate = () => felt.add("vibration");
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.add("sound");"""
    )
    player.go("/play/classic").place("1")
    assert player.page.evaluate("[...felt]") == []
    player.choose_from_menu("Settings")
    with player.page.expect_response("**/sounds-*.js"):
        player.page.get_by_role("switch", name="Sound").check()
    player.page.get_by_role("switch", name="Vibration").check()
    player.button("Back").click()
    player.place("1")
    assert player.page.evaluate("[...felt]") == ["sound", "vibration"]
