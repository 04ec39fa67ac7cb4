"""Double taps as a hand makes them. Each event carries its own time, so a busy machine changes nothing."""

import time

from playwright.sync_api import expect

PRESS_SECONDS = 0.04
DOUBLE_TAP_SECONDS = 0.35


def double_tap(control, *, gap=0.17, touch=None, between=None):
    """Taps twice, `gap` seconds apart and a few pixels off; by finger where the device has a touch screen.

    `between()` runs after the first tap: give it a wait for whatever should replace the control.
    """
    page = control.page
    control.click(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if touch is None:
        touch = page.evaluate("navigator.maxTouchPoints > 0")
    tap = _touch if touch else _click
    device, start = page.context.new_cdp_session(page), time.time()
    tap(device, x, y, start, 1)
    _let_time_pass(page, start + gap, between)
    tap(device, x + 3, y - 2, start + gap, 2)
    _let_time_pass(page, start + gap + PRESS_SECONDS)
    device.detach()
    expect(page.locator(".tap-shield")).to_have_count(0)


def double_enter(page, *, gap=0.17, held=False, between=None):
    """Presses Enter twice, or holds it until it repeats."""
    device, start = page.context.new_cdp_session(page), time.time()
    key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}

    def send(kind, at, **more):
        device.send("Input.dispatchKeyEvent", {"type": kind, "timestamp": at, **key, **more})

    send("keyDown", start, text="\r")
    if not held:
        send("keyUp", start + PRESS_SECONDS)
    _let_time_pass(page, start + gap, between)
    send("keyDown", start + gap, text="\r", autoRepeat=held)
    send("keyUp", start + gap + PRESS_SECONDS)
    device.detach()


def press_enter_anew(page):
    """Presses Enter late enough not to be the second half of a double press."""
    page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
    page.keyboard.press("Enter")


def _let_time_pass(page, until, between=None):
    if between:
        between()
    page.wait_for_timeout(max(0, until - time.time()) * 1000)
    page.evaluate("new Promise(requestAnimationFrame)")


def _touch(device, x, y, at, _count):
    for kind, points, when in (("touchStart", [{"x": x, "y": y}], at), ("touchEnd", [], at + PRESS_SECONDS)):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when})


def _click(device, x, y, at, count):
    for kind, when in (("mousePressed", at), ("mouseReleased", at + PRESS_SECONDS)):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count, "timestamp": when}
        device.send("Input.dispatchMouseEvent", event)
