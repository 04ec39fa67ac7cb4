import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player_steps import (
    downloaded,
    entries,
    expect_figures,
    open_tab,
    play,
    send_form,
    todays_secret,
    wrong_guesses,
)
from tests.browser.visitor import DESKTOP
from tests.support.player import PASSWORD


@pytest.mark.slow
def test_a_week_in_one_players_life(visit, server):
    def wake_on(day):
        server.set_clock(f"2027-03-{day}T09:00:00+01:00")

    def win_challenge(device, tries, streak):
        secret = todays_secret(server, "daily-challenge")
        device.go("/").page.locator("main a[href='/play/daily-challenge']").click()
        play(device, *wrong_guesses(secret, tries - 1), secret)
        expect(device.figure("day streak")).to_have_text(str(streak))

    # Monday and Tuesday, as a guest on a phone.
    wake_on(22)
    phone = visit(server=server)
    win_challenge(phone, tries=3, streak=1)
    play(phone.go("/play/daily-code"), todays_secret(server, "daily-code"))
    wake_on(23)
    win_challenge(phone, tries=2, streak=2)

    # Wednesday is missed. The streak stands all that day, and no longer.
    wake_on(24)
    expect(phone.go("/").page.locator("header")).to_contain_text("2-day streak")
    wake_on(25)
    expect(phone.go("/").find("img", "Won on 2 of the last 7 days")).to_be_visible()
    expect(phone.page.locator("header")).not_to_contain_text("streak")
    win_challenge(phone, tries=2, streak=1)
    figures = {"Played": 3, "Points": 470, "Daily streak": 1, "Best daily streak": 2, "Win streak": 3}
    expect_figures(phone.go("/me"), figures)
    expect(phone.page.get_by_text("30 points to level 2")).to_be_visible()
    expect(phone.find("table", "March 2027").get_by_role("button")).to_have_text(["22", "23", "25"])
    phone.assert_accessible()

    # Friday: an account, with nothing lost.
    wake_on(26)
    phone.link("Create an account").click()
    send_form(phone, "Create an account", {"Nickname": "Camille", "Password": PASSWORD})
    phone.button("I have kept it").click()
    expect(phone.find("heading", "Camille")).to_be_visible()
    expect_figures(phone, figures)

    # The same day's challenge is won on a laptop before signing in there, and joins the account.
    laptop = visit(server=server, size=DESKTOP)
    win_challenge(laptop, tries=1, streak=1)
    laptop.go("/me").link("Sign in").click()
    send_form(laptop, "Sign in", {"Nickname": "Camille", "Password": PASSWORD})
    laptop.button("Merge").click()
    expect_figures(laptop, {"Played": 4, "Points": 640, "Daily streak": 2, "Win streak": 4})
    expect(phone.go("/me").page.get_by_text("Level 2", exact=True)).to_be_visible()
    expect(phone.go("/").find("region", "Daily challenge")).to_contain_text("Cracked in 1")

    # Saturday: a group, which a friend joins.
    wake_on(27)
    open_tab(phone, "Together")
    phone.button("New group").click()
    send_form(phone, "Create", {"Group’s name": "Family"})
    expect(phone.find("heading", "Family")).to_be_visible()
    code = phone.page.url.rpartition("/")[2]
    friend = server.guest().named("Hercule")
    friend.post(f"/groups/{code}/members")
    friend.guess(friend.start("daily-challenge"), todays_secret(server, "daily-challenge"))
    phone.link("Members, points and settings").click()
    phone.link("Leaderboards").click()
    expect(entries(phone, "Leaderboard")).to_have_text(
        [re.compile("1 Camille.*640"), re.compile("2 Hercule.*170")]
    )

    # Sunday, when the clocks change: export, then deletion.
    wake_on(28)
    laptop.link("Account and data").click()
    held = json.loads(downloaded(laptop, laptop.button("Export my data")))
    assert (held["format"], len(held["games"])) == ("pegwise-export", 5)
    laptop.link("Delete my data").click()
    send_form(laptop, "Delete everything for good", {"Password": PASSWORD})
    expect(laptop.find("heading", "Guest")).to_be_visible()
    phone.go("/me").button("Play as a guest").click()
    expect(phone.find("heading", "Guest")).to_be_visible()
    expect(phone.find("region", "Statistics")).to_have_count(0)
    assert [entry["nickname"] for entry in friend.read("/leaderboards/points")["items"]] == ["Hercule"]
    assert friend.read(f"/groups/{code}")["is_owner"]
