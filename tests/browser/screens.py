"""A walk through every screen of the app and every text page, for tests that look at them all."""

import re

from playwright.sync_api import expect

from tests.browser.known_secret import open_with_secret
from tests.browser.player_steps import details, field, wrong_guesses
from tests.browser.racing import secret_of
from tests.support.classes import Classroom, begin
from tests.support.player import PASSWORD, body_of
from tests.support.progress import play_carelessly
from tests.support.races import Racer, ask
from tests.support.rooms import MISS, SECRET, open_room

FIRST_DAY = "2027-09-22"
DAILIES = ["daily-code", "daily-challenge"]
A_GAME = "#v1-vivid-4-4-10-1-3224-4412-1143-3224"
TEXT_PAGES = ["/rules", "/strategy", "/faq", "/fair-play", "/terms", "/privacy"]
FOR_A_NEWCOMER = [
    "/",
    "/play",
    "/together",
    "/link",
    "/me",
    "/me/sign-up",
    "/me/sign-in",
    "/me/recover",
    "/records",
    "/play/classic",
    *["/play/first-steps", "/classes", "/card", "/worksheet"],
]
FOR_A_PLAYER = [
    *[
        "/",
        "/play",
        "/me/device",
        "/settings",
        "/records",
        "/custom",
        "/try",
        "/try/broken",
        "/nowhere",
        "/archive",
    ],
    *[
        "/play/solo",
        "/play/practice",
        "/play/bulls-and-cows",
        "/try/wgkdgdchhbdlkg",
        "/play/daily-code",
        "/play/daily-challenge",
    ],
    "/try/vpqfbcdkcdlf/tjgnqqctmtnghdjlpgf",
    *["/ranks", "/groups", "/report", "/notices"],
    *["/me", "/me/profile", "/me/games", "/me/account", "/me/password", "/me/recovery-code", "/me/delete"],
    *["/duels", "/duels/computer", "/duels/online", "/duels/local"],
    *["/learn", "/learn/lessons/clues", "/learn/lessons/check", "/learn/puzzles/hard"],
    *["/puzzles/storm", "/puzzles/missed"],
    *[f"/review{A_GAME}", f"/review/2{A_GAME}", "/play/custom", "/join", "/archive/daily-challenge"],
    *(f"/archive/{mode}/{FIRST_DAY}" for mode in DAILIES),
]


def walk(visitor, server, nicknames):
    """Brings the visitor to each screen in turn, and yields its name once it has all that it shows.

    It moves the server's clock and restarts it, so give it one of its own.
    """
    server.set_clock(f"{FIRST_DAY}T10:00:00Z")
    traffic = _Traffic(visitor.page)
    for name in _screens(visitor, server, nicknames):
        expect(visitor.page.get_by_role("heading", level=1)).to_be_attached()
        traffic.wait_for_quiet()
        yield name


def _screens(visitor, server, nicknames):
    yield from _opened(visitor, FOR_A_NEWCOMER, "new ")
    yield from _a_game(visitor)
    yield from _offline(visitor)
    yield from _the_assistant(visitor)
    yield from _runs(visitor)
    yield from _pass_and_play(visitor)
    player, paths = _seasoned_player(server, *nicknames)
    yield from _signing_in(visitor, nicknames[0])
    yield from _opened(visitor, FOR_A_PLAYER + paths)
    yield from _a_room(visitor, server, player, nicknames)
    yield from _a_race(visitor, server, player, nicknames[1])
    server.environment["PEGWISE_PASS"] = "required"
    server.restart()
    yield from _opened(visitor, ["/", "/pass", "/duels", "/duels/online"], "locked ")
    body_of(player.post("/me/password", password=PASSWORD, new_password="eight red lanterns"))
    visitor.go("/me")
    yield "signed out"
    for path in TEXT_PAGES:
        visitor.go(path)
        yield path


def _opened(visitor, paths, prefix=""):
    """The first is loaded, and the others reached as by Back, which costs far less."""
    visitor.go(paths[0])
    yield prefix + paths[0]
    for path in paths[1:]:
        visitor.page.evaluate(
            "path => { history.pushState(null, '', path); dispatchEvent(new PopStateEvent('popstate')); }",
            path,
        )
        yield prefix + path


def _a_game(visitor):
    open_with_secret(visitor, "expert", "88776", colours=8)
    for code in ["12345", "87654", "11226"]:
        visitor.guess(code, keyboard=True)
    visitor.page.keyboard.type("12hx3")
    yield "a game"
    visitor.button("Menu").click()
    yield "its menu"
    visitor.page.get_by_role("dialog").get_by_role("button", name=visitor.say("How to", "Comment")).click()
    yield "how to play"
    visitor.page.keyboard.press("Escape")
    visitor.choose_from_menu("Give up", "Abandonner")
    yield "a question"
    visitor.page.keyboard.press("Escape")
    visitor.page.keyboard.press("Backspace")
    visitor.page.keyboard.press("Backspace")
    visitor.guess("88776", keyboard=True)
    expect(visitor.page.locator(".praise")).to_be_visible()
    yield "a win"
    details(visitor)
    yield "its details"


def _offline(visitor):
    visitor.page.route("**/api/**", lambda route: route.abort())
    visitor.go("/play/solo")
    expect(visitor.page.locator("header")).to_contain_text(visitor.say("Unranked", "Hors classement"))
    yield "an unranked game"
    visitor.page.unroute("**/api/**")


def _the_assistant(visitor):
    visitor.go("/assistant").place("1122")
    visitor.button("Add the row", "Ajouter la ligne").click()
    yield "the Assistant"


def _runs(visitor):
    for kind in ("streak", "storm"):
        visitor.go(f"/puzzles/{kind}").button("Today’s run", "Manche du jour").click()
        visitor.page.keyboard.type("111\n")
        yield f"a miss in a {kind}"
    visitor.page.evaluate("localStorage.removeItem('pegwise.runs.storm')")


def _pass_and_play(visitor):
    visitor.go("/duels/local").button("Play", "Jouer").click()
    for _ in range(2):
        yield "a hand-over"
        visitor.button(re.compile("^(I am|Je suis) ")).click()
        visitor.place("1234")
        visitor.page.locator(".row-actions .primary").click()
    visitor.guess("1122", keyboard=True)
    yield "pass and play"
    visitor.button(re.compile("^Pass(er à| to) ")).click()
    visitor.guess("1234", keyboard=True)
    visitor.button("See the result", "Voir le résultat").click()
    yield "its result"


def _signing_in(visitor, nickname):
    visitor.go("/play/daily-challenge").guess("1122", keyboard=True)
    visitor.go("/me/sign-in")
    field(visitor, visitor.say("Nickname", "Pseudo")).fill(nickname)
    field(visitor, visitor.say("Password", "Mot de passe")).fill(PASSWORD)
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.locator(".merge-list").first).to_be_visible()
    yield "a merge"


def _a_room(visitor, server, player, nicknames):
    """The fullest room in which players see each other's clues."""
    host = open_room(
        server.guest(), rounds=2, rules={"pegs": 4, "colours": 8, "attempts": 10, "repeats": True}
    )
    names = [nicknames[1], "Emma", "Hugo", "Léa", "Noah", "Inès", "Adam"]
    rivals = [host.admit(server.guest(), name) for name in names]
    address = f"/room/{host.code}"
    yield from _opened(visitor, [address], "the door of ")
    own = host.admit(player, nicknames[0])
    yield from _opened(visitor, ["/room", "/room/222222", address])
    host.start()
    # The count lasts for as long as the server's clock is behind.
    server.advance_clock(minutes=-5)
    yield from _opened(visitor, [address], "the count of ")
    server.advance_clock(minutes=5, seconds=3)
    rivals[0].crack(misses=3)
    rivals[1].play("3465", "1234")
    rivals[2].give_up()
    own.play(MISS)
    yield from _opened(visitor, [address], "a round of ")
    visitor.guess(SECRET, keyboard=True)
    yield "a round that goes on"
    host.end()
    expect(visitor.find("list", "Standings", "Classement")).to_be_visible()
    yield "its standings"
    host.start(2)
    host.end(2)
    body_of(host.player.post(f"{host.path}/finish"))
    expect(visitor.find("heading", "Final result", "Résultat final")).to_be_visible()
    yield "its final result"


def _a_race(visitor, server, player, rivals_nickname):
    visitor.page.route("**/races/invites", lambda route: route.abort(), times=1)
    yield from _opened(visitor, ["/race/with"])
    visitor.button("Try again", "Réessayer").click()
    expect(visitor.page.locator(".race-link")).to_be_visible()
    yield "a link to race"
    yield from _opened(visitor, ["/race"])
    visitor.button("Find a rival", "Trouver un adversaire").click()
    expect(visitor.page.get_by_role("timer")).to_be_visible()
    server.advance_clock(seconds=10)
    expect(visitor.page.locator(".race-other-ways")).to_be_visible()
    yield "a long wait for a rival"
    rival = server.player().sign_in(rivals_nickname)
    rival = Racer(rival, ask(rival))
    expect(visitor.page).to_have_url(f"/race/{rival.code}")
    server.advance_clock(minutes=-5)
    yield from _opened(visitor, [f"/race/{rival.code}"], "the count of ")
    server.advance_clock(minutes=5, seconds=3)
    secret = secret_of(server, rival.code)
    misses = wrong_guesses(secret, 4)
    rival.play(*misses, secret)
    Racer(player, rival.code).play(misses[0])
    yield from _opened(visitor, [f"/race/{rival.code}"])
    visitor.guess(misses[1], keyboard=True)
    visitor.page.keyboard.type(f"{secret}\n")
    expect(visitor.page.locator(".race-met")).to_be_visible()
    yield "its result"
    yield from _opened(visitor, ["/me", "/ranks?board=rating"], "rated ")


def _seasoned_player(server, nickname, rivals_nickname):
    """An account with games, a group and duels at each stage, and the addresses of those."""
    player, rival = server.guest(), server.guest()
    player.sign_up(nickname)
    rival.sign_up(rivals_nickname)
    solo = player.solve(player.start())
    for mode in DAILIES:
        player.solve(player.start(mode))
    for _ in range(5):
        play_carelessly(player)
    server.advance_clock(days=1)
    player.start("custom", rules={"pegs": 5, "colours": 8, "attempts": 30, "repeats": True})
    player.solve(player.start("daily-challenge"))
    player.guess(player.start("daily-code"), "1122")
    for game in player.read("/games")["items"]:
        player.read(f"/games/{game['id']}/summary")
    group = player.post("/groups", name="Les mathématiciens du jeudi").json()
    code = group["code"]
    rival.post(f"/groups/{code}/members")
    rival.solve(rival.start("daily-challenge"))

    def invite(sender):
        return sender.post("/duels", opponent="online", secret="1234").json()

    def accepted():
        return player.post(f"/invites/{invite(rival)['invite']}/acceptance", secret="4321").json()

    playing, finished = accepted(), accepted()
    player.guess(playing["game"], "1122")
    player.guess(finished["game"], "1234")
    for duel in rival.read("/duels")["items"]:
        rival.guess(duel["game"], "5566")
    classroom, cup = Classroom(player, rivals_nickname, "Emma"), player.read(f"/groups/{code}/cup")
    pupil = classroom.sign_in("Emma")
    pupil.solve(begin(pupil, classroom.homework()))
    rival.solve(begin(rival, cup))
    return player, [
        *(f"{classroom.path}{part}" for part in ("", "/pupils", "/homework", "/cards")),
        *("/classes", f"/room/{classroom.lesson().code}", f"/sets/{cup['id']}", f"/sets/{cup['id']}/1"),
        f"/me/games/{solo['id']}",
        f"/groups/{code}",
        f"/groups/{code}/members",
        f"/link/{rival.post('/me/device-links').json()['code']}",
        f"/race/with/{rival.post('/races/invites').json()['code']}",
        f"/ranks?scope=group&group={code}",
        f"/duels/challenge/{player.read(f'/groups/{code}/members')['items'][1]['handle']}",
        f"/duels/rematch/{finished['id']}",
        f"/join/{invite(rival)['invite']}",
        *(f"/duels/{duel['id']}" for duel in (invite(player), playing, finished)),
    ]


class _Traffic:
    """Playwright's own wait for a quiet network costs half a second a page."""

    def __init__(self, page):
        self.page, self.open, self.seen = page, set(), 0
        page.on("request", self._note)
        page.on("requestfinished", lambda request: self.open.discard(request))
        page.on("requestfailed", lambda request: self.open.discard(request))

    def _note(self, request):
        if request.is_navigation_request():
            self.open.clear()
        # The stream of live events never finishes.
        if not request.url.endswith("/api/v1/events"):
            self.open.add(request)
        self.seen += 1

    def wait_for_quiet(self):
        seen = None
        while self.open or seen != self.seen:
            seen = self.seen
            self.page.evaluate(
                "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
