"""A duel's news reaches a player who is elsewhere, and goes once they have seen it."""

import re

from playwright.sync_api import expect

from tests.browser.duelling import listed
from tests.browser.player_steps import device_of, open_tab, show
from tests.support.duels import Duellist, meet
from tests.support.player import body_of

NOTE_BADGE = "navigator.setAppBadge = async (count) => { window.iconBadge = count }"


def expect_alerts(page, count, title):
    expect(page).to_have_title(f"({count}) {title}" if count else title)
    assert page.evaluate("iconBadge") == count


def test_an_unseen_result_shows_everywhere_until_it_is_seen(visit, shared_server):
    ada, bob = shared_server.guest(), shared_server.guest().named("Alerting Bob")
    mine, theirs = meet(ada, bob)
    mine.crack(2)
    visitor = device_of(visit, shared_server, ada, "about:blank")
    visitor.context.add_init_script(NOTE_BADGE)
    visitor.context.clock.install()
    home, cards = visitor.go("/").page, listed(visitor, re.compile("Waiting for you|New for you"))
    expect(visitor.button("Play with friends")).to_be_visible()

    # The duel is open in a hidden tab, which has no stream, and shows nobody anything.
    other = visitor.context.new_page()
    other.goto(mine.path)
    expect(other.get_by_text("Waiting for Alerting Bob")).to_be_visible()
    show(other, visible=False)
    theirs.crack(3)
    expect(cards).to_have_text(["You won a duel Alerting Bob · 2 tries to 3 · You lead 1\u2060–\u20600"])
    expect(home.locator("[aria-live]").get_by_text("You won a duel")).to_be_attached()
    expect(visitor.link("Together 1 waiting for you")).to_be_visible()
    expect_alerts(home, 1, "Pegwise")
    expect_alerts(other, 1, "Alerting Bob · Pegwise")
    home.reload()
    expect(cards).to_have_count(1)
    visitor.assert_accessible()
    open_tab(visitor, re.compile("^Together"))
    expect(home.locator(f"main a[href='{mine.path}']")).to_have_count(1)

    cards.click()
    expect(visitor.find("heading", "You win, 2 tries to 3!")).to_be_visible()
    for page in (home, other):
        expect_alerts(page, 0, "Alerting Bob · Pegwise")
    assert ada.read("/me/alerts")["items"] == []

    # With every tab hidden, the title still learns of a rematch.
    visitor.go("/play/solo")
    expect(visitor.submit).to_be_visible()
    home.wait_for_function("() => window.iconBadge === 0")
    show(home, visible=False)
    body_of(theirs.rematch())
    visitor.context.clock.fast_forward("05:00")
    expect_alerts(home, 1, "Solo · Pegwise")
    other.close()

    # A result that arrives under the player's eyes leaves nothing.
    rematch = body_of(mine.rematch())
    Duellist(ada, rematch, "3456").crack()
    visitor.go(f"/duels/{rematch['id']}")
    expect(home.get_by_text("Waiting for Alerting Bob")).to_be_visible()
    with home.expect_response("**/me/alerts/seen"):
        Duellist(bob, rematch | {"game": None}, "3456").give_up()
    expect_alerts(home, 0, "Alerting Bob · Pegwise")
    assert ada.read("/me/alerts")["items"] == []


def test_a_first_visit_asks_for_no_alerts(visit):
    visitor, asked = visit(), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.go("/").page.get_by_role("main").get_by_role("link", name="Play", exact=True).click()
    visitor.place("1234")
    visitor.page.wait_for_load_state("networkidle")
    assert [url for url in asked if re.search("alerts|events|watch", url)] == []
