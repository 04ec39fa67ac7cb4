import re

from playwright.sync_api import expect

from tests.browser.player_steps import agree, device_of, open_tab, play, send_form
from tests.browser.test_rooms import join, skip
from tests.browser.visitor import DESKTOP
from tests.support.classes import Classroom
from tests.support.rooms import MISS, SECRET, open_room


def classroom_of(server, nickname):
    teacher = server.guest()
    teacher.sign_up(nickname)
    return Classroom(teacher, "Emma")


def test_a_pupil_leaves_nothing_and_the_devices_guest_comes_back(visit, shared_server):
    card = classroom_of(shared_server, "Tablet Teacher").pupils["Emma"]["card"]
    tablet = visit("/play/solo")
    play(tablet, "1122")
    play(tablet.go("/play/classic"), "1122")
    send_form(tablet.go("/together"), "Open", {"Got a code or a link?": card.lower()})
    expect(tablet.button("Emma")).to_be_visible()
    open_tab(tablet, "Together")
    expect(tablet.page.get_by_role("main")).to_contain_text("Nothing to do for your class")
    expect(tablet.link(re.compile("Race|Online|Room"))).to_have_count(0)
    expect(tablet.go("/play/classic").submit).to_be_visible()
    expect(tablet.rows).to_have_count(0)
    play(tablet, "6655", "6644")
    play(tablet.go("/play/solo"), "6655")

    tablet.page.route("**/guesses", lambda route: route.abort())
    tablet.page.keyboard.type("6644\n")
    tablet.button("Not you?").click()
    expect(tablet.page.get_by_role("dialog")).to_contain_text("has not reached the server yet")
    agree(tablet, "Sign out")
    expect(tablet.find("textbox", "Code on your card")).to_be_empty()
    tablet.assert_accessible()
    assert not re.search("Emma|6655|6644", tablet.page.evaluate("JSON.stringify(localStorage)"))
    for mode in ("classic", "solo"):
        expect(tablet.go(f"/play/{mode}").rows).to_have_count(1)


def test_a_card_whose_answer_is_lost_costs_the_device_nothing(visit, shared_server):
    pupil = classroom_of(shared_server, "Unlucky Teacher").sign_in("Emma", own_device=False)
    tablet = visit("/play/classic")
    play(tablet, "1122")
    tablet.context.add_cookies([{"name": "pegwise", "value": pupil.token, "url": shared_server.url}])
    tablet.go("/").page.wait_for_function(
        "() => performance.getEntriesByType('navigation')[0].type === 'reload'"
    )
    tablet.button("Not you?").click()
    expect(tablet.find("textbox", "Code on your card")).to_be_visible()
    expect(tablet.go("/play/classic").rows).to_have_count(1)


def test_an_idle_tablet_clears_itself(visit, shared_server):
    tablet = visit()
    tablet.context.clock.install()
    tablet.go(f"/card#{classroom_of(shared_server, 'Idle Teacher').pupils['Emma']['card']}")
    expect(tablet.button("Emma")).to_be_visible()
    tablet.context.clock.fast_forward("31:00")
    expect(tablet.find("textbox", "Code on your card")).to_be_visible()
    assert "Emma" not in tablet.page.evaluate("JSON.stringify(localStorage)")
    assert tablet.context.cookies() == []


def test_a_host_gives_a_seat_to_another_device_and_opens_its_game(visit, server):
    host = open_room(server.guest())
    emma = host.admit(server.guest(), "Emma")
    host.start()
    server.advance_clock(seconds=3)
    emma.play(MISS)
    wall = device_of(visit, server, host.player, f"/room/{host.code}", size=DESKTOP)
    phone = join(visit(f"/room/{host.code}", server=server), "Emma 2")

    def open_emma():
        wall.button("Players").click()
        agree(wall, "Emma")

    open_emma()
    agree(wall, "Give this seat to another device")
    agree(wall, "Emma 2")
    expect(phone.rows).to_have_count(1)
    play(phone, SECRET)
    skip(server, 1, wall)
    expect(wall.button("Pause")).to_have_count(0)
    open_emma()
    expect(wall.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    wall.assert_accessible()
