import re

from playwright.sync_api import expect

from tests.browser.duelling import rival_rows, secrets_shown, set_secret
from tests.browser.taps import double_tap, press_enter_anew
from tests.browser.visitor import SMALL_PHONE

COLOUR = re.compile(r"\b(orange|yellow|green|red|blue|lilac)\b")


def start(visitor):
    visitor.link(re.compile("^Pass and play")).click()
    visitor.find("textbox", "First player").fill(" Ada ")
    visitor.find("textbox", "Second player").fill("<b>Bob")
    visitor.button("Play").click()


def lock_in(visitor, name, secret):
    visitor.button(f"I am {name}").click()
    set_secret(visitor, secret, "Lock it in")


def assert_hand_over(visitor, name):
    """No peg is drawn, and no colour is named, even in what only a screen reader finds."""
    expect(visitor.find("heading", f"Hand the device to {name}")).to_be_focused()
    expect(visitor.page.locator(".peg")).to_have_count(0)
    assert not COLOUR.search(visitor.page.locator("body").inner_html())


def test_a_match_of_two_rounds_with_no_server(visit):
    visitor = visit(size=SMALL_PHONE)
    visitor.page.route("**/api/**", lambda route: route.abort())
    expect(visitor.go("/duels").page.get_by_role("alert")).to_contain_text("can’t be reached")
    start(visitor)
    lock_in(visitor, "<b>Bob", "5566")
    lock_in(visitor, "Ada", "1234")

    assert visitor.guess("5511") == (2, 0)
    visitor.assert_accessible()
    visitor.button("Pass to <b>Bob").click()
    expect(visitor.find("heading", "<b>Bob’s turn")).to_be_visible()
    assert visitor.guess("2111", keyboard=True) == (0, 2)
    press_enter_anew(visitor.page)
    visitor.page.reload()
    visitor.guess("5566")
    expect(visitor.page.get_by_text("Cracked! <b>Bob has one turn to draw level.")).to_be_visible()
    visitor.button("Pass to <b>Bob").click()
    visitor.guess("2222")
    visitor.button("See the result").click()
    expect(visitor.find("heading", "Ada wins!")).to_be_focused()
    assert secrets_shown(visitor) == ["blue, blue, lilac, lilac", "orange, yellow, green, red"]
    assert (visitor.rows.count(), rival_rows(visitor).count()) == (2, 2)
    visitor.assert_accessible()

    visitor.button("Rematch").click()
    assert_hand_over(visitor, "Ada")
    lock_in(visitor, "Ada", "1111")
    lock_in(visitor, "<b>Bob", "2222")
    visitor.give_up()
    visitor.button("Pass to Ada").click()
    expect(visitor.page.get_by_text("<b>Bob gave up. Crack the code now, and you win.")).to_be_visible()
    visitor.guess("2222")
    expect(visitor.find("region", "Ada wins!")).to_contain_text("Ada 2 – 0 <b>Bob")

    visitor.choose_from_menu("Change players or rules")
    visitor.button("New match").click()
    visitor.find("textbox", "Second player").fill("ADA")
    visitor.button("Play").click()
    expect(visitor.page.get_by_role("alert")).to_have_text("Give the two players different names.")
    visitor.button("Play").evaluate("button => button.scrollIntoView()")
    visitor.assert_accessible()


def test_a_finished_round_stays_and_each_player_has_their_review(visit):
    visitor = visit("/duels")
    page = visitor.page
    start(visitor)
    lock_in(visitor, "<b>Bob", "5566")
    lock_in(visitor, "Ada", "1234")
    visitor.place("5566")
    double_tap(visitor.submit)
    visitor.button("Pass to <b>Bob").click()
    visitor.guess("1111")
    visitor.button("Let <b>Bob play on").click()
    expect(page.get_by_text("Ada wins in 1 try. You can play on, for fun.")).to_be_visible()
    visitor.place("1234")

    def assert_result():
        expect(visitor.find("heading", "Ada wins!")).to_be_visible()
        assert secrets_shown(visitor) == ["blue, blue, lilac, lilac", "orange, yellow, green, red"]

    double_tap(visitor.submit)
    assert_result()
    for name, rows in (("Ada", "1 try"), ("<b>Bob", "2 tries")):
        visitor.link(f"Review: {name}").click()
        expect(page.get_by_role("main").get_by_text(name)).to_be_visible()
        expect(page.get_by_text(f"Cracked in {rows}").first).to_be_visible()
        page.go_back()
        assert_result()
    visitor.page = visitor.context.new_page()
    visitor.go("/duels").link(re.compile("See the result: Ada and <b>Bob")).click()
    assert_result()
    visitor.page.close()
    visitor.page = page
    page.reload()
    assert_result()

    double_tap(visitor.button("Rematch"))
    assert_hand_over(visitor, "Ada")
    lock_in(visitor, "Ada", "1234")
    lock_in(visitor, "<b>Bob", "5566")
    visitor.choose_from_menu("Give up")
    expect(page.get_by_role("dialog")).to_contain_text("<b>Bob loses this round. The codes stay hidden")
    double_tap(visitor.button("Give up"))
    visitor.button("Pass to Ada").click()
    visitor.choose_from_menu("Give up")
    expect(page.get_by_role("dialog")).to_contain_text("the round ends on “Nobody wins”")
    double_tap(visitor.button("Give up"))
    expect(visitor.find("heading", "Nobody wins")).to_be_visible()
    assert len(secrets_shown(visitor)) == 2


def test_impossible_rules_say_why_and_are_not_remembered(visit):
    visitor = visit("/duels")
    impossible = {"format": 1, "value": {"pegs": 5, "colours": 4, "attempts": 10, "repeats": False}}
    for kind, button in (("online", "Create the invite"), ("local", "Play")):
        # As the first release stored them.
        visitor.page.evaluate(
            "([key, value]) => localStorage.setItem(key, JSON.stringify(value))",
            [f"pegwise.rules.duel-{kind}", impossible],
        )
        rules = visitor.go(f"/duels/{kind}").page.get_by_text("5 pegs · 4 colours")
        expect(visitor.button(button)).to_be_visible()
        rules.click()
        visitor.find("switch", re.compile("^Repeats")).uncheck()
        rules.click()
        expect(visitor.page.get_by_role("alert")).to_be_visible()
        visitor.page.reload()
        expect(visitor.button(button)).to_be_visible()
    visitor.button("Play").click()
    expect(visitor.find("heading", "Hand the device to Player 2")).to_be_visible()


def test_the_hand_over_never_shows_a_secret(visit):
    visitor = visit("/duels")
    start(visitor)
    visitor.assert_accessible()
    visitor.button("I am <b>Bob").click()
    visitor.place("556")
    visitor.page.reload()
    assert_hand_over(visitor, "<b>Bob")

    lock_in(visitor, "<b>Bob", "5566")
    assert_hand_over(visitor, "Ada")
    visitor.page.go_back()
    expect(visitor.link(re.compile("Resume: Ada and <b>Bob"))).to_be_visible()
    visitor.page.go_forward()
    assert_hand_over(visitor, "Ada")
    visitor.page.reload()
    assert_hand_over(visitor, "Ada")
    visitor.button("I am Ada").click()
    expect(visitor.button(re.compile(r"^Slot \d, empty"))).to_have_count(4)


def test_a_hidden_secret_leaves_the_same_page_whatever_it_is(visit):
    visitor = visit("/duels")
    page = visitor.page
    start(visitor)
    visitor.button("I am <b>Bob").click()
    visitor.place("4")
    visitor.find("switch", re.compile("^Hide my code")).check()
    visitor.button("Remove the last peg").click()
    field = page.get_by_label("Your hidden code")
    expect(field).to_have_attribute("type", "password")
    visitor.assert_accessible()

    def traces(enter, secret):
        """After each peg: the page with its announcements, the focus, and the value of the field."""
        seen = []
        for _ in range(4):
            field.press("Backspace")
        for slot, peg in enumerate(secret, 1):
            enter(peg)
            expect(page.get_by_text(f"hidden peg placed in slot {slot}")).to_be_attached()
            focus = page.evaluate("[...document.querySelectorAll('*')].indexOf(document.activeElement)")
            seen.append((page.locator("body").inner_html(), focus, field.input_value()))
        return seen

    visitor.button("Pick for me").click()
    expect(page.get_by_text("Your row: hidden peg, hidden peg, hidden peg, hidden peg")).to_be_attached()
    for enter in (visitor.place, field.press):
        assert traces(enter, "1234") == traces(enter, "6655")

    # Whichever button a screen reader lands on, it says the same.
    assert len({button.aria_snapshot() for button in visitor.colours.all()}) == 1
    expect(page.locator(".colour:is([aria-keyshortcuts], [title], [aria-describedby])")).to_have_count(0)
    assert not COLOUR.search(visitor.find("group", "Colours").aria_snapshot())

    field.press("Enter")
    lock_in(visitor, "Ada", "1234")
    assert visitor.guess("6655") == (4, 0)
