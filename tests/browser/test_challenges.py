"""From a row of a leaderboard to a duel, and the score that it leaves."""

import re

from playwright.sync_api import expect

from tests.browser.duelling import listed, set_secret
from tests.browser.player_steps import device_of, entries, send_form
from tests.browser.taps import double_tap
from tests.support.duels import CREATORS_SECRET, JOINERS_SECRET
from tests.support.player import body_of


def test_a_guest_challenges_a_row_is_asked_for_a_name_and_sees_the_score(visit, shared_server):
    guest, rival = shared_server.guest(), shared_server.guest().named("Challenged Chloe")
    code = body_of(rival.post("/groups", name="Challengers"))["code"]
    body_of(guest.post(f"/groups/{code}/members"))
    rival.solve(rival.start())
    ranks = f"/ranks?scope=group&group={code}"
    ada, chloe = device_of(visit, shared_server, guest, ranks), device_of(visit, shared_server, rival, "/")
    ada.link("Challenge Challenged Chloe to a duel").click()
    expect(ada.find("heading", "What should we call you?")).to_be_visible()
    ada.assert_accessible()
    send_form(ada, "Save", {"Nickname": "Challenging Ada"})
    expect(ada.find("heading", "What should we call you?")).to_have_count(0)
    ada.place(CREATORS_SECRET)
    double_tap(ada.button("Send the challenge"))
    expect(ada.find("heading", "Challenge sent to Challenged Chloe")).to_be_visible()
    assert len(guest.read("/duels")["items"]) == 1

    expect(listed(chloe, "Waiting for you")).to_contain_text(["Challenging Ada challenges you", "Cup"])
    listed(chloe, "Waiting for you").first.click()
    set_secret(chloe, JOINERS_SECRET, "Accept the duel")
    chloe.guess("1111")
    ada.guess(JOINERS_SECRET)
    expect(ada.page.get_by_text("You lead 1")).to_be_visible()
    expect(entries(ada.go(ranks), "Leaderboard").filter(has_text="Chloe")).to_contain_text("You lead 1")

    refusal = chloe.go("/settings").find("switch", re.compile("^Accept challenges"))
    with chloe.page.expect_response(lambda answer: answer.request.method == "PUT"):
        refusal.click()
    expect(entries(ada.go(ranks), "Leaderboard").filter(has_text="Chloe")).to_contain_text("You lead 1")
    expect(ada.link("Challenge Challenged Chloe to a duel")).to_have_count(0)
