import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from pegwise.rules import score
from tests.browser.player_steps import (
    details,
    device_of,
    entries,
    open_tab,
    open_tile,
    play,
    shared_text,
    todays_secret,
    wrong_guesses,
)
from tests.browser.visitor import SMALL_PHONE

CHALLENGE = "daily-challenge"


@pytest.fixture(scope="module")
def server(new_server):
    """Each test moves its clock to days of its own."""
    with new_server() as running:
        yield running


def hero(visitor):
    return visitor.find("region", "Daily challenge", "Défi quotidien")


def test_a_first_visit_makes_no_guest_and_the_answer_moves_nothing(visit, server):
    server.set_clock("2027-01-04T16:47:30Z")
    visitor = visit(server=server, language="fr", size=SMALL_PHONE)
    held = []

    def boxes():
        visitor.page.evaluate("document.fonts.ready")
        return [part.bounding_box() for part in visitor.page.locator("main :is(.hero, .card, h2)").all()]

    visitor.go("/")
    expect(hero(visitor).get_by_role("link", name="Jouer")).to_be_in_viewport()
    open_tab(visitor, "Moi")
    expect(visitor.find("heading", "Invité")).to_be_visible()
    assert visitor.context.cookies() == []

    visitor.go(f"/play/{CHALLENGE}").guess(todays_secret(server, CHALLENGE))
    visitor.page.route("**/api/v1/me/today*", lambda route: held.append(route), times=1)
    with visitor.page.expect_request("**/api/v1/me/today*"):
        visitor.go("/")
    expect(hero(visitor)).to_contain_text("le même pour tous")
    before = boxes()
    held.pop().continue_()
    expect(hero(visitor)).to_contain_text(re.compile(r"Trouvé en 1.*Prochain dans 6 h 1[12]"))
    expect(visitor.page.locator("header")).to_contain_text("Série de 1 jour")
    expect(visitor.button("Jouer entre amis")).to_be_visible()
    assert boxes() == before
    visitor.assert_accessible()
    token = visitor.context.cookies()[0]["value"].partition(".")[0]
    assert [daily["status"] for daily in server.player(token).read("/dailies")["items"]] == ["new", "won"]


@pytest.mark.parametrize(("day", "last_guess", "line"), [(11, "wins", "8/8"), (12, "loses", "X/8")])
def test_the_shared_result_has_a_line_a_grid_and_no_colour_and_words_on_request(
    visit, server, day, last_guess, line
):
    server.set_clock(f"2027-01-{day}T12:00:00Z")
    secret, player = todays_secret(server, CHALLENGE), server.guest()
    *first, last = wrong_guesses(secret, 8)
    guesses = [*first, secret if last_guess == "wins" else last]
    game = player.start(CHALLENGE)
    for code in first:
        game = player.guess(game, code)
    visitor = device_of(visit, server, player, f"/play/{CHALLENGE}")
    expect(visitor.rows).to_have_count(7)
    play(visitor, guesses[-1])

    clues = [score(secret, code) for code in guesses]
    grid = [("⚫" * exact + "⚪" * misplaced).ljust(4, "➖") for exact, misplaced in clues]
    expect(visitor.figure("skill")).to_have_text(re.compile(r"\d"))
    skill = visitor.figure("skill").text_content()
    assert shared_text(visitor, visitor.button("Share")).splitlines() == [
        f"Pegwise · Daily challenge · {day} Jan · {line} · Skill {skill}",
        *grid,
        f"{server.url}/play/{CHALLENGE}",
    ]
    visitor.go("/settings").find("switch", re.compile("^Share clues in words")).check()
    in_words = shared_text(visitor.go(f"/play/{CHALLENGE}"), visitor.button("Share")).splitlines()
    assert in_words[1:-1] == [
        f"{keys} {e} exact, {m} misplaced" for keys, (e, m) in zip(grid, clues, strict=True)
    ]
    expect(visitor.rows.first).to_be_in_viewport()
    everyone = details(visitor).get_by_role("region", name="How everyone did")
    expect(everyone).to_contain_text("2 players Average: 8 tries" if last_guess == "wins" else "2 players")
    expect(everyone).to_contain_text(
        "8 tries: 1, like you" if last_guess == "wins" else "Not cracked: 2, like you"
    )
    expect(visitor.button(re.compile("Play again|Send this code"))).to_have_count(0)
    if last_guess == "wins":
        visitor.assert_accessible()


def test_a_daily_started_at_23_58_and_won_at_00_03_counts_for_the_first_day(visit, server):
    server.set_clock("2027-02-01T23:58:00+01:00")
    secret = todays_secret(server, CHALLENGE)
    visitor = visit(f"/play/{CHALLENGE}", server=server)
    play(visitor, *wrong_guesses(secret, 1))

    server.set_clock("2027-02-02T00:03:00+01:00")
    expect(hero(visitor.go("/"))).to_contain_text("Yesterday’s: finish by 01:00")
    visitor.link("Resume").click()
    visitor.page.reload()
    expect(visitor.page.get_by_text("Yesterday’s: finish by 01:00")).to_be_visible()
    play(visitor, secret)
    assert "1 Feb · 2/8" in shared_text(visitor, details(visitor).get_by_role("button", name="Share"))
    visitor.page.keyboard.press("Escape")

    visitor.button("Play today’s").click()
    expect(visitor.rows).to_have_count(0)
    visitor.page.reload()
    expect(visitor.submit).to_be_visible()
    expect(visitor.rows).to_have_count(0)
    expect(visitor.go("/").page.locator("header")).to_contain_text("1-day streak")
    expect(hero(visitor).get_by_role("link")).to_have_text("Play")
    open_tab(visitor, "Me")
    visitor.button("1 February 2027. Daily challenge, Cracked in 2").click()
    visitor.page.get_by_role("dialog").get_by_role("link").click()
    assert "1 Feb · 2/8" in shared_text(visitor, visitor.button("Share"))


def test_a_device_a_day_ahead_gets_the_same_daily_and_countdown(visit, server):
    server.set_clock("2027-02-08T20:29:30+01:00")
    visitor = visit(server=server, timezone_id="America/Los_Angeles")
    visitor.page.clock.set_system_time(datetime(2027, 2, 9, 22, tzinfo=UTC))
    play(visitor.go("/play/daily-code"), todays_secret(server, "daily-code"))
    expect(visitor.page.get_by_text(re.compile("8 February Next in 3 h (30|29)"))).to_be_visible()
    expect(visitor.figure("tries: new record")).to_have_text("1")
    expect(visitor.go("/records").find("region", "Code of the day")).to_contain_text("1 try")


def test_left_open_at_22_00_and_resumed_at_08_00_it_offers_the_new_daily(visit, server):
    server.set_clock("2027-02-15T21:59:30+01:00")
    visitor = visit(server=server)
    visitor.page.clock.install()
    play(visitor.go(f"/play/{CHALLENGE}"), todays_secret(server, CHALLENGE))
    visitor.button("Back").click()
    expect(hero(visitor)).to_contain_text(re.compile("Cracked in 1.*Next in (2 h 00|1 h 59)"))

    server.set_clock("2027-02-16T07:59:30+01:00")
    visitor.page.clock.fast_forward("10:00:00")
    expect(hero(visitor)).to_contain_text("Tuesday 16 February")
    expect(visitor.page.locator("header")).to_contain_text("1-day streak")
    expect(hero(visitor).get_by_role("link")).to_have_text("Play")

    visitor.context.set_offline(True)
    visitor.page.clock.fast_forward("20:00:00")
    expect(hero(visitor)).to_contain_text("The server can’t be reached")
    expect(hero(visitor)).not_to_contain_text("Next in")


@pytest.mark.parametrize(
    ("day", "midnight", "after", "left"),
    [
        ("28 March", "2027-03-28T22:00:00Z", "29 March", "23 h 5"),
        ("27 March", "2027-03-27T23:00:00Z", "28 March", "22 h 5"),
        ("30 October", "2027-10-30T22:00:00Z", "31 October", "24 h 5"),
    ],
)
def test_the_day_turns_at_midnight_in_paris_summer_time_included(visit, server, day, midnight, after, left):
    server.set_clock(midnight)
    server.advance_clock(minutes=-2)
    player = server.guest()
    player.resign(player.start("daily-code"))
    visitor = visit(server=server)
    visitor.page.clock.install()
    visitor.context.add_cookies([{"name": "pegwise", "value": player.token, "url": server.url}])
    visitor.go("/play/daily-code")
    expect(visitor.page.get_by_text(re.compile(rf"{day} Next in (\d min|\d+ s)"))).to_be_visible()

    server.set_clock(midnight)
    visitor.page.clock.run_for("02:10")
    visitor.button("Play today’s").click()
    expect(visitor.submit).to_be_visible()
    visitor.give_up()
    expect(visitor.page.get_by_text(f"{after} Next in {left}")).to_be_visible()


def test_a_closed_day_is_played_from_the_archive_for_nothing(visit, server):
    server.set_clock("2027-01-18T12:00:00Z")
    secret, player = todays_secret(server, CHALLENGE), server.guest()
    server.set_clock("2027-01-19T12:58:00Z")
    visitor = device_of(visit, server, player, f"/archive/{CHALLENGE}/2027-01-18")
    expect(visitor.page.get_by_text("This day has not closed yet.")).to_be_visible()

    server.set_clock("2027-01-19T13:00:00Z")
    open_tile(visitor, "Past days")
    visitor.find("radio", "Daily challenge").check()
    expect(entries(visitor, "Past days").first).to_contain_text("18 January 2027 1 player")
    visitor.assert_accessible()
    entries(visitor, "Past days").first.click()
    play(visitor, secret)
    expect(visitor.won).to_be_visible()
    assert player.stats("played", "daily_streak") == (0, 0)

    visitor.go(f"/archive/{CHALLENGE}/someday")
    expect(visitor.page.get_by_role("alert")).to_have_text("There is no daily for this day.")
