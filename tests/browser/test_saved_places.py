"""Which game a board opens, and what it says of it."""

import re

from playwright.sync_api import expect

from tests.browser.known_secret import saved_secret
from tests.browser.player_steps import (
    agree,
    device_of,
    link_to,
    play,
    shared_text,
    todays_secret,
    wrong_guesses,
)

REVIEW = "/review#v1-vivid-4-6-10-1-3456-1122-3344-3456"


def give_up_and_read(visitor, sentence):
    visitor.choose_from_menu("Give up")
    expect(visitor.page.get_by_role("dialog")).to_contain_text(sentence)
    agree(visitor, "Give up")


def test_the_play_tab_asks_for_the_next_game_and_forward_does_not(visit):
    visitor = visit("/play")
    for tile, sentence in (("Classic", "The game ends, and the code"), ("Solo", "It counts as a loss")):
        visitor.link(re.compile(f"^{tile}")).click()
        play(visitor, "1122")
        give_up_and_read(visitor, sentence)
        expect(visitor.lost).to_be_visible()
        visitor.button("Back").click()
        expect(visitor.find("heading", "Crack a code")).to_be_visible()
        visitor.page.go_forward()
        expect(visitor.lost).to_be_visible()
        visitor.button("Back").click()
        visitor.link(re.compile(f"^{tile}")).click()
        expect(visitor.submit).to_be_visible()
        expect(visitor.rows).to_have_count(0)
        visitor.button("Back").click()


def test_other_custom_rules_after_a_review_cost_no_game(visit, shared_server):
    player = shared_server.guest()
    visitor = device_of(visit, shared_server, player, "/custom")
    visitor.find("switch", re.compile("^Repeats")).uncheck()
    visitor.find("slider", "Attempts").fill("1")
    visitor.button("Play").click()
    play(visitor, "1122")
    visitor.link("Review").click()
    visitor.button("Back").click()
    expect(visitor.lost).to_be_visible()
    visitor.choose_from_menu("Change the rules")
    visitor.find("slider", "Attempts").fill("3")
    visitor.button("Play").click()
    expect(visitor.find("group", "Row 1 of 3")).to_be_visible()
    assert player.stats("played") == (1,)


def test_each_link_keeps_its_own_game_and_can_be_played_again(visit):
    visitor = visit()
    a, b = link_to(visitor, "6125"), link_to(visitor, "3344")
    play(visitor.go(a), "1122", "5566")
    first, visitor.page = visitor.page, visitor.context.new_page()
    play(visitor.go(b), "6125")
    visitor.page = first
    expect(visitor.rows).to_have_count(2)
    assert visitor.guess("6125", keyboard=True) == (4, 0)
    visitor.button("Details").click()
    passed_on = shared_text(visitor, visitor.button("Send this code to a friend")).split()[-1]
    visitor.page.keyboard.press("Escape")
    visitor.choose_from_menu("Play again")
    expect(visitor.rows).to_have_count(0)
    expect(visitor.go(b).rows).to_have_count(1)
    assert visitor.go(passed_on).guess("6125", keyboard=True) == (4, 0)


def test_a_retry_outlives_a_reload_and_its_link_starts_afresh(visit):
    visitor = visit(f"{REVIEW}&hint=1")
    retry = visitor.link(re.compile("^Retry.* 2"))
    retry.click()
    expect(visitor.find("img", "Hint: green in slot 1")).to_be_visible()
    play(visitor, "5566")
    visitor.page.reload()
    expect(visitor.rows).to_have_count(2)
    visitor.button("Back").click()
    retry.click()
    expect(visitor.rows).to_have_count(1)


def test_a_guess_after_the_close_says_so_and_each_past_day_keeps_its_rows(visit, server):
    server.set_clock("2027-04-05T23:50:00+02:00")
    first = wrong_guesses(todays_secret(server, "daily-code"), 3)
    visitor = visit("/play/daily-code", server=server)
    play(visitor, first[0])
    server.set_clock("2027-04-06T01:00:05+02:00")
    visitor.place(first[1])
    visitor.submit.click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("time had run out")
    visitor.page.reload()
    expect(visitor.find("heading", "Out of time")).to_be_visible()
    # As a friend's link would open it.
    visitor.page = visitor.context.new_page()
    play(visitor.go("/play/daily-code"), "1122")
    give_up_and_read(visitor, "The code is shown, with no second try.")
    expect(visitor.lost).to_be_visible()

    server.set_clock("2027-04-08T12:00:00+02:00")
    play(visitor.go("/archive/daily-code/2027-04-05"), *first[:2])
    play(visitor.go("/archive/daily-code/2027-04-06"), "1122")
    expect(visitor.go("/archive/daily-code/2027-04-05").rows).to_have_count(2)


def test_a_silent_server_is_said_to_be_slow_and_the_row_stays_on_its_board(visit):
    visitor = visit("/play/solo")
    play(visitor, "1122")
    held = []
    visitor.page.route("**/api/v1/games/**", lambda route: held.append(route))
    visitor.page.reload()
    visitor.place("3344")
    visitor.submit.click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("slow to answer. Your row is saved")
    expect(visitor.page.get_by_text("Not sent")).to_be_visible()
    visitor.context.set_offline(True)
    visitor.page.unroute_all(behavior="ignoreErrors")
    expect(visitor.page.get_by_role("alert")).to_contain_text("No connection")
    expect(visitor.rows).to_have_count(1)

    visitor.button("Play an unranked game meanwhile").click()
    expect(visitor.page.get_by_role("alert")).to_contain_text("Your ranked game waits")
    play(visitor, "5566")
    visitor.button("Back").click()
    expect(visitor.link(re.compile("^Solo(?!:)"))).to_contain_text("And an unranked game")


def test_the_home_screen_leads_back_to_an_open_unranked_game(visit):
    visitor = visit()
    visitor.page.route("**/api/**", lambda route: route.abort())
    expect(visitor.go("/play/solo").page.get_by_text("Unranked", exact=True)).to_be_visible()
    play(visitor, "1122", "3344")
    visitor.page.unroute_all()
    visitor.go("/").link(re.compile("^Solo Unranked · Resume at row 3")).click()
    expect(visitor.button("Back online: go to the ranked game")).to_be_visible()
    expect(visitor.rows).to_have_count(2)


def test_two_windows_in_view_count_real_time_and_a_record_asks_to_be_kept(visit):
    visitor = visit()
    visitor.context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => (window.askedToKeep = true)"
    )
    clock = visitor.context.clock
    clock.install(time=0)
    secret = saved_secret(visitor.go("/play/classic"), "classic")
    first, visitor.page = visitor.page, visitor.context.new_page()
    expect(visitor.go("/play/classic").submit).to_be_visible()
    clock.pause_at(600)
    visitor.place(secret)
    expect(first.get_by_role("button", name="Submit")).to_be_enabled()
    for second in range(1, 5):
        clock.run_for(1000)
        for page in (first, visitor.page):
            expect(page.get_by_role("timer")).to_have_text(f"0:0{second}")
    visitor.page.keyboard.press("Enter")
    expect(visitor.figure("tries: new record")).to_have_text("1")
    expect(visitor.figure("time")).to_have_text("0:04")
    assert visitor.page.evaluate("askedToKeep")


def test_a_second_device_finds_the_custom_game_that_outlived_its_pass(visit, new_server):
    with new_server(PEGWISE_PASS="required") as server:
        player = server.guest()
        player.post("/me/vouchers", code=server.run("voucher", "--days", "1").stdout.strip())
        rules = {"pegs": 5, "colours": 8, "attempts": 10, "repeats": False}
        player.guess(player.start("custom", rules=rules), "11223")
        server.advance_clock(days=2)
        visitor = device_of(visit, server, player, "/play")
        expect(visitor.link(re.compile("^Daily challenge"))).to_contain_text("With the Pass")
        visitor.link(re.compile("^Custom.*Resume at row 2")).click()
        expect(visitor.rows).to_have_count(1)
        play(visitor, "44556")


def test_impossible_rules_are_never_those_that_a_form_opens_with(visit):
    visitor = visit("/healthz")
    impossible = {"format": 1, "value": {"pegs": 5, "colours": 4, "attempts": 10, "repeats": False}}
    visitor.page.evaluate(
        "rules => localStorage['pegwise.rules.duel-online'] = JSON.stringify(rules)", impossible
    )
    visitor.go("/duels/online").page.get_by_text("5 pegs · 4 colours · repeats").click()
    visitor.find("switch", re.compile("^Repeats")).uncheck()
    expect(visitor.page.get_by_role("alert")).to_contain_text("impossible without repeats")
    visitor.page.reload()
    expect(visitor.button("Create the invite")).to_be_visible()
