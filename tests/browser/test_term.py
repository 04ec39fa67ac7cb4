"""A teacher's term, over plain http, with tablets that two classes share."""

import re
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from pegwise.rules import Board, Row
from pegwise.solver import candidates
from tests.browser.paper import printed, qr_codes_in, text_of
from tests.browser.player_steps import agree, device_of, entries, expect_refusal, field, play
from tests.browser.taps import double_tap
from tests.browser.test_rooms import skip
from tests.browser.visitor import DESKTOP
from tests.support.classes import Classroom
from tests.support.rooms import MISS, SECRET, Host

EXPORT = """Classe 6e B
Nom;Prénom;Né(e) le;Santé
"DE LA TOUR";"Jean-Pierre";03/02/2015;asthme
DUPONT;Léa;14/07/2015;
MARTIN;Léa;30/11/2014;"""
NAMES = ["Jean-Pierre", "Léa D.", "Léa M."]


@pytest.fixture
def device(visit, server):
    def open_device(path, player=None, **options):
        url = server.url.replace("127.0.0.1", "home.test")
        visitor = visit(server=server, base_url=url, **options)
        if player:
            visitor.context.add_cookies([{"name": "pegwise", "value": player.token, "url": url}])
        return visitor.go(path)

    return open_device


def stored(visitor):
    return visitor.page.evaluate("JSON.stringify(localStorage)")


def make_class(laptop):
    """Gives the address in each pupil's QR code, as read from paper."""
    field(laptop, "Name of the class").fill("6e B")
    field(laptop, "Pupils").fill(EXPORT)
    for box, name in zip(
        laptop.find("group", "3 names will be saved").get_by_role("textbox").all(), NAMES, strict=True
    ):
        expect(box).to_have_value(name)
    laptop.assert_accessible()
    sent = []
    laptop.page.route(
        "**/api/v1/classes", lambda route: (sent.append(route.request.post_data_json), route.fallback())
    )
    double_tap(laptop.button("Create the class"))
    expect(laptop.link("Print cards")).to_be_visible()
    assert sent == [{"name": "6e B", "pupils": NAMES}]
    laptop.link("Print cards").click()
    expect(laptop.page.get_by_role("main")).to_contain_text("pupils can’t reach it from home")
    expect(laptop.find("img", re.compile("^QR code"))).to_have_count(3)
    laptop.assert_accessible()
    [page] = printed(laptop)
    assert "Print" not in text_of(page)
    cards = dict(re.findall(r"([^\r\n]+)\s+6e B\s+(\S{14})", text_of(page)))
    links = {urlsplit(link).fragment: f"/card#{urlsplit(link).fragment}" for link in qr_codes_in(page)}
    laptop.button("Back").click()
    return {name: links[card.replace("-", "")] for name, card in cards.items()}


def give_lesson(server, laptop, teacher, tablets, cards):
    laptop.button("Start a lesson").click()
    expect(laptop.page.locator(".lobby-names .missing")).to_have_count(3)
    host = Host(teacher, teacher.read(urlsplit(laptop.page.url).path.replace("/room/", "/rooms/")))
    host.change(rounds=1)
    first, second = tablets
    first.go(f"/room/{host.code}")
    expect(entries(first, "Tap your name")).to_have_text(NAMES)
    first.assert_accessible()

    # A wrong tap is freed, and the tablet is nobody's again.
    first.button("Léa M.").click()
    expect(first.find("region", "Léa M.")).to_contain_text("Not you?")
    laptop.button("Léa M.").click()
    laptop.button(re.compile("^Free this name")).click()
    first.button("Jean-Pierre").click()
    second.go(cards["Léa D."])
    for tablet in tablets:
        expect(tablet.find("heading", "You’re in")).to_be_visible()
    expect(laptop.page.locator(".lobby-names .missing")).to_contain_text(["Léa M."])

    host.start()
    skip(server, 3, laptop, *tablets)
    play(first, MISS)
    laptop.button("Pause").click()
    expect(first.page.get_by_text("Paused. Your time is kept.")).to_be_visible()
    skip(server, 600, laptop, *tablets)
    laptop.button("Go on").click()
    expect(second.find("timer", "Time left")).to_have_text(re.compile(r"3:\d\d"))
    play(first, SECRET)
    second.give_up()
    expect(laptop.button("Show the podium")).to_be_visible()
    expect(first.link(re.compile("^Review"))).to_be_visible()
    laptop.button("Back").click()


def set_homework(laptop, kind):
    laptop.link("Set homework").click()
    laptop.find("radio", kind).check()
    laptop.find("radio", "2").check()
    laptop.assert_accessible()
    double_tap(laptop.button("Give it to the class"))
    expect(laptop.find("table", "Results")).to_be_visible()


def solve_puzzle(pupil, number):
    with pupil.page.expect_response("**/sets/*/games") as opened:
        pupil.page.get_by_text(f"Play puzzle {number}").click()
    [answer] = candidates(Board(4, 5, False), [Row(**row) for row in opened.value.json()["rows"]])
    pupil.guess(answer, keyboard=True)
    expect(pupil.find("heading", "Cracked in 1 try!")).to_be_visible()


@pytest.mark.slow
def test_a_term(server, device):
    server.set_clock("2027-01-04T09:00:00Z")
    teacher = server.guest()
    teacher.sign_up("Teacher")
    laptop = device("/classes", teacher, size=DESKTOP)
    cards = make_class(laptop)
    class_path = urlsplit(laptop.page.url).path
    tablets = [device("/healthz") for _ in range(2)]
    give_lesson(server, laptop, teacher, tablets, cards)

    # One pupil signs out. The other walks away, and the next class finds that tablet as it was left.
    lesson = Classroom(teacher, "Zoé", "Malo", name="6e C").lesson()
    tablets[0].button("Not you?").click()
    expect(tablets[0].find("region", "Jean-Pierre")).to_have_count(0)
    for tablet, name in zip(tablets, ("Zoé", "Malo"), strict=True):
        expect(entries(tablet.go(f"/room/{lesson.code}"), "Tap your name").last).to_be_visible()
        assert not re.search(f"Jean|Léa|{SECRET}", stored(tablet))
        tablet.button(name).click()
        expect(tablet.find("heading", name)).to_be_visible()
        tablet.context.close()

    set_homework(laptop, "Codes")
    set_homework(laptop, "Puzzles")
    home, late = device(cards["Léa M."]), device(cards["Jean-Pierre"])
    for pupil, name in ((home, "Léa M."), (late, "Jean-Pierre")):
        pupil.button(name).click()
        with pupil.page.expect_response("**/pupil-sessions/current"):
            pupil.find("switch", re.compile("^This is my own device")).check()
        pupil.button("Close").click()
    home.assert_accessible()
    home.link(re.compile("^Puzzles 0 of 2 done")).click()
    solve_puzzle(home, 1)
    home.assert_accessible()
    solve_puzzle(home, 2)
    home.button("See the results").click()
    expect(home.find("heading", "All done!")).to_be_visible()
    home.go("/").link(re.compile("^Homework")).click()
    home.link("Play code 1").click()
    tries = len(home.solve(keyboard=True))

    late.link(re.compile("^Homework")).click()
    late.link("Play code 1").click()
    play(late, "1122")
    server.advance_clock(days=8)
    late.page.keyboard.type("3344\n")
    expect(late.find("heading", "The deadline has passed")).to_be_visible()
    laptop.page.reload()
    laptop.button("Homework 11 Jan").click()
    field(laptop, "Last day").fill("2027-01-15")
    agree(laptop, "Move the deadline")
    expect(laptop.button("Homework 15 Jan")).to_be_visible()
    late.page.reload()
    expect(late.rows).to_have_count(1)
    late.give_up()
    expect(late.lost).to_be_visible()

    server.advance_clock(days=150)
    lines = laptop.go(class_path).find("table", "Results").locator("tbody tr")
    expected = [
        ["1 of 1", "0 of 2", "not played"],
        ["0 of 1", "not played", "not played"],
        ["not played", "1 of 2", "2 of 2"],
    ]
    for place, cells in enumerate(expected):
        expect(lines.nth(place).locator(".cell")).to_have_text(cells)
    laptop.assert_accessible()
    lines.last.get_by_role("button", name="1 of 2").click()
    expect(laptop.rows).to_have_count(tries)
    laptop.link("Review").click()
    expect(laptop.page.get_by_text("1,296 →")).to_be_visible()
    laptop.page.go_back()
    with laptop.page.expect_download() as download:
        laptop.button("Spreadsheet").click()
    sheet = list(load_workbook(BytesIO(download.value.path().read_bytes())).active.values)
    assert [(line[0], line[2], line[4], line[5]) for line in sheet[1:] if line[4] != "not started"] == [
        ("Jean-Pierre", "lesson", "cracked", 2),
        ("Jean-Pierre", "homework", "lost", 1),
        ("Léa D.", "lesson", "lost", 0),
        ("Léa M.", "homework", "cracked", tries),
        *[("Léa M.", "puzzles", "cracked", 1)] * 2,
    ]
    assert len(sheet) == 1 + 3 * 5


def test_a_list_whose_order_is_unclear_waits_for_the_teachers_answer(visit, shared_server):
    teacher = shared_server.guest()
    teacher.sign_up("Careful Teacher")
    laptop = device_of(visit, shared_server, teacher, "/classes")
    fields = {"Name of the class": "6B", "Pupils": "DUPONT LÉA\nTHOMAS HUGO"}
    expect_refusal(laptop, "Create the class", fields, "Order of the names")
    laptop.find("radio", "Last name first").check()
    laptop.button("Create the class").click()
    laptop.link("Pupils").click()
    laptop.button("Hugo").click()
    laptop.assert_accessible()
    agree(laptop, "Make a new card")
    agree(laptop, "Make a new card")
    expect(entries(laptop, "Cards")).to_contain_text(["Hugo"])
    laptop.button("Back").click()
    laptop.button("Léa").click()
    agree(laptop, "Delete this pupil")
    agree(laptop, "Delete")
    expect(laptop.button("Léa")).to_have_count(0)
    expect(laptop.go("/me/delete").page.get_by_text("This also deletes your classes (6B)")).to_be_visible()
