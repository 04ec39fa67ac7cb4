"""The host's screen on a projector, with players who use the API."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pegwise.rules import Board, score
from tests.browser.player_steps import agree, device_of, expect_refusal, field, send_form
from tests.browser.taps import double_tap
from tests.browser.visitor import SMALL_PHONE
from tests.support.rooms import MISS, SECRET, open_room

PROJECTOR = (1280, 720)
FIND_FAULTS = Path(__file__).with_name("legibility.js").read_text()
LARGEST = {"pegs": 5, "colours": 8, "attempts": 30, "repeats": True}
LONG_NAME = "Maximilien-Alexandre"
FIRST_NAMES = ["Emma", "Hugo", "Léa", "Noah", "Inès", "Adam", "Jade", "Louis", "Zoé", "Sacha"]
NAMES = [
    LONG_NAME,
    *FIRST_NAMES,
    *(f"{name} {initial}" for initial in "BCDEFGHJLMNPRSTVWYZ" for name in FIRST_NAMES),
]


@pytest.fixture(scope="module")
def school(new_server):
    settings = {"PEGWISE_RATE_LIMITS": "off", "PEGWISE_LOCAL_URL": "http://home.test:8000"}
    with new_server(**settings) as running:
        yield running


class Lesson:
    def __init__(self, visit, server, language="en", **settings):
        self.server, self.host, self.pupils = server, open_room(server.guest(), **settings), {}
        # As on a school's network: plain http, and no secure context.
        site = f"http://home.test:{server.port}"
        self.wall = visit(server=server, base_url=site, size=PROJECTOR, language=language)
        self.wall.context.add_cookies([{"name": "pegwise", "value": self.host.player.token, "url": site}])
        self.open()

    def open(self):
        self.wall.go(f"/room/{self.host.code}")

    def admit(self, *names):
        self.pupils |= {name: self.host.admit(self.server.guest(), name) for name in names}

    def start(self, number, secret):
        self.host.start(number, secret)
        self.server.advance_clock(seconds=3)

    def play(self, name, *codes):
        self.pupils[name].play(*codes)

    def listed(self, english, french=None):
        return self.wall.find("list", english, french).get_by_role("listitem")


def assert_fits(wall, *, names=None, pixels=0):
    """Nothing scrolls, is cut or overlaps; and every name that `names` selects is in view, at that size."""
    assert wall.page.evaluate(FIND_FAULTS, []) == []
    assert wall.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    if names:
        sizes, hidden = wall.page.locator(names).evaluate_all(
            """names => {
                const list = names[0].closest("ul, ol");
                const sizes = names.map(name => parseFloat(getComputedStyle(name).fontSize));
                return [sizes.sort((one, other) => one - other), list.scrollHeight - list.clientHeight];
            }"""
        )
        assert hidden <= 0
        assert sizes[len(sizes) // 2] >= pixels
        assert sizes[0] >= 13


@pytest.mark.slow
def test_the_wall_holds_2_35_and_200_players(visit, school):
    lesson = Lesson(visit, school, "fr", rules=LARGEST, rounds=1, seconds=None)
    wall, tiles = lesson.wall, lesson.listed("", "Les indices de chacun")
    lesson.admit(*NAMES[:2])
    lesson.start(1, "87654")
    lesson.play(LONG_NAME, *(f"123{a}{b}" for a in "12345" for b in "123456"))
    expect(tiles.first).to_contain_text("non trouvé après 30 essais")
    assert_fits(wall, names=".tile-name", pixels=40)

    lesson.admit(*NAMES[2:35])
    for name in NAMES[2:12]:
        lesson.play(name, "11223", "87654")
    lesson.play(NAMES[12], "87645")
    expect(tiles.nth(12)).to_contain_text("1 essai, 3 bien placés, 2 mal placés")
    expect(wall.page.get_by_text("10 sur 35 ont trouvé")).to_be_visible()
    assert_fits(wall, names=".tile-name", pixels=20)

    wall.page.goto("about:blank")
    lesson.admit(*NAMES[35:200])
    lesson.open()
    lesson.play(NAMES[199], "11223")
    expect(tiles.nth(199)).to_contain_text("1 essai")
    assert_fits(wall, names=".tile-name", pixels=14)

    wall.button("", "Terminer la manche").click()
    wall.button("", "Terminer").click()
    expect(wall.page.get_by_text(re.compile(r"Ligne 1\s: de 32\s768 codes possibles"))).to_be_visible()
    assert_fits(wall)
    wall.button("", "Voir le podium").click()
    wall.button("", "Ce salon").click()
    with wall.page.expect_download() as download:
        wall.button("", "Résultats en CSV").click()
    wall.page.keyboard.press("Escape")
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert (len(lines), lines[0][:3]) == (201, "Nom")

    wall.button("", "Rejouer").click()
    expect(lesson.listed("", "Qui est là")).to_have_count(200)
    assert_fits(wall, names=".lobby-names button", pixels=13)


def test_a_teacher_sets_the_room_up_and_teaches_from_the_best_game(visit, school):
    lesson = Lesson(visit, school)
    wall, page = lesson.wall, lesson.wall.page
    expect(page.get_by_text("Scan, or open home.test:8000/room")).to_be_visible()
    page.wait_for_function("() => document.querySelector('img').naturalWidth > 0")
    wall.button("Start round 1").click()
    expect(page.get_by_role("alert")).to_contain_text("Nobody has joined yet")

    wall.button("Settings").click()
    field(wall, "Rounds").select_option("4")
    field(wall, "Time for each").select_option("10 minutes")
    wall.find("group", "Number of colours").get_by_role("radio", name="5").check()
    wall.assert_accessible()
    wall.button("Done").click()
    lesson.admit("Emma", "Hugo", "Léa", "Noah", "Zed")
    expect(page.get_by_text("5 here · 4 rounds of 10 minutes")).to_be_visible()

    wall.button("Zed").click()
    expect_refusal(wall, "Rename", {"Name": "emma"}, "already has this name")
    send_form(wall, "Rename", {"Name": "Zoé"})
    wall.button("Players").click()
    wall.find("switch", re.compile("Lock")).check()
    page.get_by_role("dialog").get_by_role("button", name="Zoé").click()
    wall.button(re.compile("^Remove and bar")).click()
    wall.button("Remove and bar").click()
    expect(lesson.listed("Who is here")).to_have_text(["Emma", "Hugo", "Léa", "Noah"])
    expect(page.get_by_text("The room is locked")).to_be_visible()
    assert lesson.pupils["Zed"].player.get(lesson.host.path).json()["rule"] == "barred"
    wall.assert_accessible()

    wall.button("Set the secret").click()
    expect(page.locator("[type=password]")).to_be_focused()
    page.keyboard.type("3524")
    expect(page.locator(".hidden-row")).to_have_text("????")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Round 1 has begun.")).to_be_attached()
    assert page.get_by_text("started in another window").count() == 0
    school.advance_clock(seconds=3)
    best = ["1122", "1344", "3254", "3524"]
    lesson.play("Léa", "1122")
    school.advance_clock(seconds=61)
    lesson.play("Emma", *best)
    lesson.play("Hugo", "1111", *best)
    tiles = lesson.listed("Everyone’s clues")
    states = ["cracked in 4 tries", "cracked in 5 tries", "stuck after 1 try", "not started"]
    expect(tiles).to_contain_text(states)
    page.reload()
    expect(tiles).to_contain_text(states)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[78]:\d\d$"))
    expect(page.locator(".peg")).to_have_count(0)
    wall.assert_accessible()

    # The laptop sleeps through the end of the round.
    wall.context.set_offline(True)
    school.advance_clock(minutes=10)
    assert lesson.pupils["Léa"].room["secret"] == "3524"
    wall.context.set_offline(False)
    expect(wall.find("heading", "How Emma cracked it in 4")).to_be_visible()
    expect(page.get_by_text("green, blue, yellow, red. 2 of 4 cracked.")).to_be_attached()
    expect(lesson.listed("Standings")).to_contain_text(["1 Emma", "2 Hugo", "Léa", "Noah"])
    wall.assert_accessible()
    rules = lesson.host.room["rules"]
    left = list(Board(4, 5, rules["repeats"]).secrets())
    for row, (guess, key) in enumerate(zip(best, ["PageDown", "ArrowRight", "PageDown"], strict=False), 1):
        before, left = len(left), [code for code in left if score(code, guess) == score("3524", guess)]
        figures = rf"Row {row}: from {before} possible codes? to\s*{len(left)} codes? left"
        expect(page.locator(".codes-left")).to_contain_text(re.compile(figures))
        expect(lesson.listed("The best game")).to_have_count(row)
        expect(lesson.listed("The codes left")).to_have_count(len(left) if len(left) <= 18 else 0)
        assert_fits(wall)
        page.keyboard.press(key)
    expect(page.get_by_text("Cracked!")).to_be_visible()
    page.keyboard.press("PageUp")
    expect(lesson.listed("The best game")).to_have_count(3)

    double_tap(wall.button("Start round 2"), between=wall.button("End the round").wait_for)
    expect(page.get_by_role("dialog")).to_have_count(0)
    wall.button("End the round").click()
    wall.button("End it").click()
    expect(wall.find("heading", "Nobody cracked it")).to_be_visible()
    wall.button("Stop here").click()
    page.get_by_role("dialog").get_by_role("button", name="Stop here").click()
    expect(lesson.listed("Podium")).to_contain_text(["Emma 1st", "Hugo 2nd"])
    page.reload()
    expect(lesson.listed("Podium")).to_have_count(2)
    assert_fits(wall)
    wall.assert_accessible()

    # A tie takes the same points in the same millisecond, which no test can play.
    tied = lesson.host.room
    for player, rank in zip(tied["players"], [1, 1, 3, 4], strict=True):
        player |= {"rank": rank, "points": 200 - rank}
    page.route(f"**/api/v1{lesson.host.path}", lambda read: read.fulfill(json=tied))
    page.reload()
    expect(lesson.listed("Podium")).to_have_text(["Emma Hugo 1st 199 points", "Léa 3rd 197 points"])


def test_a_host_who_plays_loses_an_answer_and_has_a_second_tab(visit, school):
    lesson = Lesson(visit, school)
    wall, page = lesson.wall, lesson.wall.page
    lesson.admit("Emma")
    other = wall.context.new_page()
    other.goto(page.url)
    other.get_by_role("button", name="Settings").click()
    wall.button("Settings").click()
    wall.find("switch", re.compile("I play too")).check()
    field(wall, "Your name").fill("Emma")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("already has this name")
    send_form(wall, "Done", {"Your name": "Hugo"})
    expect(lesson.listed("Who is here")).to_have_text(["Emma", "Hugo"])
    expect(wall.button("Set the secret")).to_have_count(0)

    def lose_the_answer(start):
        lesson.host.player.post(f"{lesson.host.path}/rounds", **start.request.post_data_json)
        school.advance_clock(seconds=3)
        start.abort()

    page.route("**/rounds", lose_the_answer)
    wall.button("Start round 1").click()
    wall.guess("1122")
    other.get_by_label("Rounds", exact=True).select_option("7")
    expect(other.get_by_role("alert")).to_contain_text("the settings can no longer change")
    wall.button("Players").click()
    wall.button("End the round").click()
    wall.button("End it").click()
    wall.button("My games").click()
    wall.find("list", "Review a round").get_by_role("link").click()
    expect(wall.find("heading", "Review")).to_be_visible()
    page.go_back()
    expect(wall.button("Start round 2")).to_be_visible()


def test_a_hidden_ranking_names_nobody_and_a_small_phone_with_large_text_can_host(visit, school):
    lesson = Lesson(visit, school, "fr", rules=LARGEST, rounds=1, shows_ranking=False)
    wall, main = lesson.wall, lesson.wall.page.get_by_role("main")
    wall.page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    wall.context.new_cdp_session(wall.page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})

    def assert_legible(shown):
        expect(main).to_contain_text(shown)
        assert wall.page.evaluate(FIND_FAULTS, []) == []

    lesson.admit(LONG_NAME, "Emma")
    assert_legible("2 présents")
    lesson.start(1, "12345")
    lesson.play(LONG_NAME, "11223", "12345")
    assert_legible("trouvé en 2")
    lesson.play("Emma", "12345")
    assert_legible("Comment il a été trouvé en 1")
    expect(main).not_to_contain_text(re.compile("Emma|Maximilien"))
    wall.button("", "Terminer").click()
    assert_legible("Bravo à tous")
    expect(main).not_to_contain_text(re.compile("Emma|Maximilien"))


def pupils_phone(visit, lesson, name, **options):
    player = lesson.pupils[name].player
    return device_of(visit, lesson.server, player, f"/room/{lesson.host.code}", **options)


def test_settings_apply_at_once_and_the_last_choice_wins(visit, school):
    lesson = Lesson(visit, school, "fr")
    wall, held = lesson.wall, []
    wall.button("", "Réglages").click()
    wall.page.route(
        "**/rooms/*",
        lambda route: held.append(route) if route.request.method == "PATCH" else route.fallback(),
    )
    wall.find("switch", "", re.compile("^Afficher le classement")).click()
    for rounds in "457":
        field(wall, "Manches").select_option(rounds)
    wall.page.keyboard.press("Escape")
    wall.page.unroute("**/rooms/*")
    expect(wall.page.locator(".projector-note")).to_contain_text(re.compile("7 manches.*classement masqué"))
    assert len(held) == 1
    assert lesson.host.sees("rounds", "shows_ranking") == (7, False)


def test_the_host_names_the_room_lifts_a_bar_and_deletes_it(visit, school):
    lesson = Lesson(visit, school)
    wall, host = lesson.wall, lesson.host
    lesson.admit("Emma", "Hugo")
    wall.button("This room").click()
    wall.assert_accessible()
    send_form(wall, "Save", {"The room’s name": "6B, Tuesday"})
    expect(wall.page.locator(".top-bar")).to_contain_text("6B, Tuesday")

    host.remove(lesson.pupils["Hugo"], bar=True)
    wall.button("Players").click()
    wall.find("region", "Barred").get_by_role("button", name="Lift the bar").click()
    expect(wall.find("region", "Barred")).to_have_count(0)
    host.admit(lesson.pupils["Hugo"].player, "Hugo")
    wall.find("switch", re.compile("^Lock")).click()
    wall.page.get_by_role("dialog").get_by_role("button", name="Hugo").click()
    wall.button(re.compile("^Remove They can’t join again while")).click()
    expect(wall.page.get_by_text("Removed.", exact=True)).to_be_visible()

    lesson.start(1, SECRET)
    host.end()
    with wall.page.expect_download() as download:
        wall.button("Results sheet").click()
    assert download.value.suggested_filename == f"6B, Tuesday - {host.code}.xlsx"
    year = host.room["expires_at"][:4]
    expect(wall.go("/room").find("list", "Your rooms")).to_contain_text(
        re.compile(f"6B, Tuesday.*Kept until .* {year}")
    )
    lesson.open()
    wall.button("This room").click()
    wall.button("Delete the room").click()
    agree(wall, "Delete the room")
    expect(wall.page).to_have_url(re.compile("/room$"))
    assert host.player.get(host.path).status_code == 404


def test_phones_wait_for_the_podium_which_a_slow_double_click_leaves_up(visit, school):
    lesson = Lesson(visit, school, rounds=2)
    wall = lesson.wall
    lesson.admit("Emma")
    lesson.start(1, SECRET)
    lesson.play("Emma", SECRET)
    lesson.admit("Hugo")
    expect(wall.page.get_by_text("1 of 1 cracked", exact=True)).to_be_visible()
    phone = pupils_phone(visit, lesson, "Emma")
    lesson.start(2, SECRET)
    lesson.play("Emma", MISS)
    lesson.host.end(2)
    expect(phone.find("heading", "Ended by the host")).to_be_visible()
    expect(phone.page.get_by_text("the podium comes next")).to_be_visible()
    expect(phone.find("list", "Review a round")).to_contain_text("Round 1 of 2")
    expect(phone.find("list", "Standings")).to_have_count(0)
    assert "1st" not in phone.page.locator("body").text_content()

    double_tap(wall.button("Show the podium"), gap=0.45)
    expect(wall.find("list", "Podium")).to_be_visible()
    expect(phone.find("list", "Standings")).to_be_visible()
    assert lesson.host.room["next"] is None


def test_a_playing_host_has_their_points_and_reviews_with_the_ranking_hidden(visit, school):
    lesson = Lesson(visit, school, rounds=2, host_plays=True, shows_ranking=False)
    for number in (1, 2):
        lesson.start(number, None)
        lesson.host.player.solve(lesson.host.game)
    wall, points = lesson.wall, lesson.host.room["players"][0]["points"]
    lesson.open()
    wall.button("My games").click()
    expect(wall.find("list", "Review a round").get_by_role("link")).to_have_count(2)
    wall.page.keyboard.press("Escape")
    wall.button("Finish").click()
    expect(wall.page.get_by_text(f"The host has {points} points in all.")).to_be_visible()


def test_trouble_on_the_wall_can_be_read_and_no_notice_covers_the_clock(visit, school):
    lesson = Lesson(visit, school)
    page = lesson.wall.page
    lesson.admit("Emma", "Hugo")
    lesson.start(1, SECRET)
    lesson.listed("Everyone’s clues").first.click()
    lesson.wall.button(re.compile("^Remove They")).click()
    clock, notice = page.get_by_role("timer").bounding_box(), page.locator(".notice").bounding_box()
    assert notice["y"] > clock["y"] + clock["height"]
    page.context.set_offline(True)
    trouble = page.get_by_text("No connection to the room")
    assert trouble.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 24


def test_a_phone_stays_awake_and_keeps_key_pegs_apart_on_the_largest_board(visit, school):
    lesson = Lesson(visit, school, rules={"pegs": 6, "colours": 10, "attempts": 15, "repeats": True})
    lesson.admit(*FIRST_NAMES[:8])
    lesson.start(1, "123456")
    for name in FIRST_NAMES[:8]:
        lesson.play(name, "123465", "654321", "213465")
    phone = device_of(visit, school, lesson.pupils["Emma"].player, "about:blank", size=SMALL_PHONE)
    phone.page.add_init_script("navigator.wakeLock.request = async () => { window.awake = true; }")
    phone.go(f"/room/{lesson.host.code}").page.wait_for_function("() => window.awake")
    expect(phone.rows).to_have_count(3)
    overlaps = phone.page.locator(".key-peg:visible").evaluate_all(
        """pegs => pegs.map(peg => peg.getBoundingClientRect()).flatMap((one, at, all) =>
            all.slice(0, at).filter(({ x, y }) => Math.hypot(one.x - x, one.y - y) < one.width * 0.84))"""
    )
    assert overlaps == []
