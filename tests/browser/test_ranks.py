import re

from playwright.sync_api import expect

from tests.browser.player_steps import (
    agree,
    device_of,
    downloaded,
    entries,
    expect_refusal,
    field,
    send_form,
    shared_text,
    todays_secret,
    win_challenge,
)
from tests.browser.visitor import SMALL_PHONE


def test_boards_periods_and_scopes_with_the_viewers_rank_always_in_view(visit, server):
    server.set_clock("2027-03-07T12:00:00Z")
    secret = todays_secret(server, "daily-challenge")
    for number in range(12):
        win_challenge(server.guest().named(f"Rival {'ABCDEFGHJKMN'[number]}", region="BE"), secret, 1)
    viewer = win_challenge(server.guest(), secret, 3)
    server.set_clock("2027-03-08T12:00:00Z")
    win_challenge(server.guest().named("Zoé", region="FR"), todays_secret(server, "daily-challenge"), 2)

    visitor = device_of(visit, server, viewer, "/ranks", size=SMALL_PHONE)
    rows = entries(visitor, "Leaderboard")
    own = rows.filter(has_text="You")
    expect(rows.nth(11)).to_contain_text(re.compile("Rank 1 Rival N Belgium.*170 points"))
    expect(own).to_contain_text(re.compile("Rank 14 Guest.*150 points"))
    box, tabs = own.bounding_box(), visitor.page.locator("nav").bounding_box()
    assert 0 < box["y"] < box["y"] + box["height"] <= tabs["y"]
    visitor.assert_accessible()

    visitor.find("radio", "Region").check()
    visitor.link("Pick a region").click()
    field(visitor, "Region").select_option(label="France")
    send_form(visitor, "Save", {"Nickname": "Camille"})
    expect(rows).to_contain_text(["Rank 1 Zoé", "Rank 2 Camille"])
    expect(visitor.link("Pick a nickname")).to_have_count(0)

    visitor.find("radio", "Week").check()
    expect(own).to_contain_text(re.compile(r"\b0+ points"))
    expect(own.locator(".gold, .silver, .bronze")).to_have_count(0)
    visitor.find("radio", "Daily challenge").check()
    expect(rows).to_have_text([re.compile(r"Rank 1 Zoé France\s+2 tries 0:\d\d")])
    expect(visitor.link(re.compile("^Crack today’s challenge"))).to_be_visible()
    visitor.button("Earlier").click()
    expect(rows).to_have_text([re.compile("Rank 1 Camille.*3 tries")])


def test_an_empty_board_ranks_nobody_and_midnight_skips_no_day(visit, server):
    server.set_clock("2027-03-10T12:00:00Z")
    viewer = server.guest()
    visitor = device_of(visit, server, viewer, "/ranks")
    rows, main = entries(visitor, "Leaderboard"), visitor.page.get_by_role("main")
    expect(main).to_contain_text("Nobody is on this board yet.")
    expect(visitor.link("Win points to take a rank here.")).to_be_visible()
    expect(rows).to_have_count(0)

    win_challenge(viewer, todays_secret(server, "daily-challenge"), 2)
    visitor.go("/ranks?board=daily")
    expect(main).to_contain_text("Nobody else is on this board.")
    expect(rows).to_have_text([re.compile("Rank 1 Guest")])
    expect(rows.locator(".gold")).to_have_count(0)

    caption = visitor.page.locator(".stepper strong")
    server.set_clock("2027-03-10T23:05:00Z")
    visitor.button("Earlier").click()
    expect(caption).to_have_text("10 March")
    expect(rows).to_contain_text(["2 tries"])
    server.set_clock("2027-03-11T23:05:00Z")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(main).to_contain_text("Nobody else")
    visitor.button("Earlier").click()
    expect(caption).to_have_text("9 March")
    expect(main).to_contain_text("You have no rank for this day.")

    viewer.resign(viewer.start("daily-challenge"))
    visitor.go("/ranks?board=daily")
    expect(main).to_contain_text("Nobody is on this board yet.")
    expect(main).to_contain_text("You have no rank for this day.")


def test_a_group_is_joined_by_code_or_link_and_left(visit, shared_server):
    owner = shared_server.guest().named("Fernande")
    code = owner.post("/groups", name="Les Martin").json()["code"]
    visitor = visit("/groups", language="fr", size=SMALL_PHONE)
    label, settings = "Un code ou un lien\u202f?", visitor.link("Membres, points et réglages")
    for unknown in ("ZZZZ 9999", "../"):
        expect_refusal(visitor, "Ouvrir", {label: unknown}, "Ce code ne mène à rien.")
    visitor.assert_accessible()
    send_form(visitor, "Ouvrir", {label: f" {code[:4].lower()} - {code[4:]} "})
    visitor.button("Rejoindre ce groupe").click()
    settings.click()
    expect(entries(visitor, "Membres")).to_contain_text(["Fernande Responsable", "Invité Vous"])
    expect(visitor.button(re.compile("Retirer|Changer le code"))).to_have_count(0)
    visitor.button("Quitter le groupe").click()
    agree(visitor, "Quitter le groupe")
    expect(visitor.find("heading", "Vos groupes")).to_be_visible()

    join = visitor.go(f"/groups/{code.lower()}").button("Rejoindre ce groupe")
    expect(join).to_be_visible()
    assert owner.read(f"/groups/{code}")["members"] == 1
    join.click()
    settings.click()
    expect(entries(visitor, "Membres")).to_have_count(2)


def test_an_owner_manages_the_group_and_downloads_its_standings(visit, shared_server):
    owner, member = shared_server.guest().named("Gaspard"), shared_server.guest().named("-Honoré")
    points = member.solve(member.start())["points"]
    code = owner.post("/groups", name="Class 4").json()["code"]
    member.post(f"/groups/{code}/members")
    visitor = device_of(visit, shared_server, owner, f"/groups/{code}/members")

    with visitor.page.expect_download() as download:
        visitor.button("All time").click()
    assert download.value.suggested_filename.endswith(".xlsx")
    visitor.find("switch", "As CSV").check()
    table = downloaded(visitor, visitor.button("All time"))
    assert table.splitlines() == ["\ufeffRank,Nickname,Points", f"1,\u200e-Honoré,{points}"]
    visitor.assert_accessible()
    expect_refusal(visitor, "Rename", {"Group’s name": "a"}, "use 2 characters at least")
    send_form(visitor, "Rename", {"Group’s name": "Class 5"})
    expect(visitor.find("heading", "Class 5")).to_be_visible()
    visitor.button("Remove -Honoré").click()
    agree(visitor, "Remove")
    expect(entries(visitor, "Members")).to_have_count(1)
    expect(visitor.find("heading", "Members")).to_be_focused()

    visitor.button("Change the code").click()
    agree(visitor, "Change the code")
    expect(visitor.page).not_to_have_url(re.compile(code))
    invitation = shared_text(visitor, visitor.button("Send the link"))
    assert invitation.endswith(visitor.page.url.removesuffix("/members"))
    assert member.post(f"/groups/{code}/members").status_code == 404

    other = device_of(visit, shared_server, member, "/groups")
    send_form(other, "Open", {"Got a code or a link?": invitation})
    other.button("Join this group").click()
    expect(other.page.locator("header")).to_contain_text("2 members")
