from playwright.sync_api import expect

from tests.browser.known_secret import open_with_secret


def test_it_is_played_from_marks_alone(visit):
    child = visit()
    open_with_secret(child, "first-steps", "132", colours=4, attempts=None, repeats=False, guesses="distinct")
    child.place("11")
    expect(child.page.locator(".slot .peg")).to_have_count(1)
    child.button("Remove the last peg").click()
    assert child.guess("124") == (1, 1)
    marks = [each.get_attribute("aria-label") for each in child.rows.get_by_role("img").all()]
    assert marks == ["orange, in its place", "yellow, goes elsewhere", "red, not in the code"]
    child.assert_accessible()
    child.page.reload()
    child.guess("132")
    expect(child.won).to_be_attached()
    child.button("Play again").click()
    expect(child.rows).to_have_count(0)
