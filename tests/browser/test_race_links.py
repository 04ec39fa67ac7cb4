import re

import pytest
from playwright.sync_api import expect

from tests.browser.player_steps import device_of, entries, play, shared_text, show, wrong_guesses
from tests.browser.racing import code_of_race, secret_of
from tests.browser.taps import double_tap
from tests.support.races import ask


@pytest.mark.slow
def test_a_friend_takes_a_link_and_the_race_stays_in_the_history(visit, server):
    ada = device_of(visit, server, server.guest().named("Ada"), "/together")
    ada.link(re.compile("^Race a friend")).click()
    link = shared_text(ada, ada.button("Send the link")).split()[-1]
    ada.assert_accessible()
    ada.page.reload()
    expect(ada.page.get_by_text(link)).to_be_visible()
    with ada.page.expect_response(lambda answer: answer.request.method == "DELETE"):
        show(ada.page, visible=False)

    bo = visit(link, server=server)
    expect(bo.find("heading", "Ada wants to race you")).to_be_visible()
    assert bo.context.cookies() == []
    bo.assert_accessible()
    with bo.page.expect_response(lambda answer: answer.url.endswith("/queue") and answer.ok):
        double_tap(bo.button("Let’s race"))
    expect(bo.find("heading", "Waiting for Ada…")).to_be_visible()
    expect(visit(link, server=server).page.get_by_role("alert")).to_have_text(
        "Someone else has taken this link."
    )

    ada.go("/").link(re.compile("^Your friend is ready to race")).click()
    secret = secret_of(server, code_of_race(ada))
    assert code_of_race(bo) == code_of_race(ada)
    server.advance_clock(seconds=3)
    play(bo, *wrong_guesses(secret, 1))
    expect(ada.submit).to_be_visible()
    ada.page.keyboard.type(f"{secret}\n")
    expect(ada.page.locator(".hero dd")).to_have_text(["1,530", "+30", re.compile(r"\d")])

    server.advance_clock(days=60)
    race = entries(ada.go("/me/games"), "History")
    expect(race).to_have_text([re.compile(r"^Race Guest · .*Race won \+30")])
    race.click()
    expect(ada.find("region", "Both boards").get_by_role("listitem")).to_have_count(2)
    expect(bo.go(link).page.get_by_role("alert")).to_contain_text("This link no longer works")


def test_today_and_together_say_when_someone_is_waiting(visit, server):
    visitor = device_of(visit, server, server.guest(), "/healthz")
    visitor.page.clock.install()
    call = visitor.link(re.compile("^Someone is waiting for a race"))
    with visitor.page.expect_response("**/me/today*"):
        visitor.go("/together")
    expect(visitor.link(re.compile("^Race a friend"))).to_be_visible()
    expect(call).to_have_count(0)
    ask(server.guest())
    visitor.page.clock.run_for(10_000)
    expect(call).to_be_visible()
    visitor.go("/")
    call.click()
    code_of_race(visitor)
