import re

from playwright.sync_api import expect

from tests.browser.player_steps import device_of, entries
from tests.browser.taps import double_tap
from tests.support.classes import begin
from tests.support.player import body_of


def test_a_cup_from_today_to_its_result(visit, server):
    server.set_clock("2027-03-22T11:00:00Z")
    ada, bo = server.guest().named("Ada"), server.guest().named("Bo")
    group = f"/groups/{body_of(ada.post('/groups', name='Family'))['code']}"
    body_of(bo.post(f"{group}/members"))
    cup = bo.read(f"{group}/cup")
    secrets = [bo.resign(begin(bo, cup, number))["secret"] for number in (1, 2)]

    phone = device_of(visit, server, ada, "/")
    phone.link(re.compile(r"^Cup · Family 0 of 5 done · until Sunday")).click()
    phone.link("Play code 1").click()
    phone.guess(secrets[0], keyboard=True)
    phone.page.reload()
    double_tap(phone.button("Play code 2"))
    expect(phone.find("heading", "Code 2 / 5")).to_be_visible()
    phone.page.go_back()
    lines = phone.find("table", "Standings").get_by_role("row")
    expect(lines).to_have_text([re.compile("Total"), "1 You145", "2 BoXX55"])
    phone.assert_accessible()
    lines.last.get_by_role("button").last.click()
    expect(phone.page.get_by_role("dialog")).to_contain_text("The colours show once you have finished")
    expect(phone.go(group).link("Play code 2")).to_be_visible()

    server.advance_clock(days=7)
    server.restart()
    phone.go("/").link(re.compile("^You won the cup! Family")).click()
    expect(phone.page).to_have_title("Cup · Family · Pegwise")
    expect(entries(phone, "Past winners")).to_contain_text(["Ada 28 Mar 2027 · 45 tries"])
