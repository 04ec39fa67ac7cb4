"""A person at the page, who knows only what it says through roles and names."""

import re
from pathlib import Path

from playwright.sync_api import expect

from pegwise.rules import Board, score
from pegwise.rules.code import DIGITS

PHONE, SMALL_PHONE, DESKTOP = (390, 844), (320, 568), (1280, 800)
# A made-up name for loopback: unlike 127.0.0.1, it is no secure context, as on a home network.
HOME_NETWORK = "--host-resolver-rules=MAP home.test 127.0.0.1"
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A theme changes nothing but colours.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
CLUE = re.compile(r"(\d) (?:exact|bien placés?), (\d) (?:misplaced|mal placés?)")


class Visitor:
    def __init__(self, context, language):
        self.context, self.language, self.errors = context, language, []
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack or str(failure.error)))
        context.on("console", self._note_policy_violation)
        self.page = context.new_page()

    def say(self, english, french):
        return french if self.language == "fr" else english

    def go(self, path):
        self.page.goto(path)
        # The page starts once its texts have come, which may be after the load event.
        expect(self.page.locator("#app:empty")).to_have_count(0)
        return self

    def find(self, role, english, french=None):
        name = self.say(english, french or english)
        return self.page.get_by_role(role, name=name, exact=isinstance(name, str))

    def button(self, english, french=None):
        return self.find("button", english, french)

    def link(self, english, french=None):
        return self.find("link", english, french)

    @property
    def colours(self):
        return self.find("group", "Colours", "Couleurs").get_by_role("button")

    @property
    def slots(self):
        return self.button(re.compile(r"^(Slot|Case) \d"))

    @property
    def submit(self):
        return self.button("Submit", "Valider")

    @property
    def rows(self):
        return self.find("list", "Guesses", "Essais").get_by_role("listitem")

    @property
    def status(self):
        return self.page.get_by_role("status")

    @property
    def won(self):
        return self.find("heading", re.compile(r"^(Cracked in|Trouvé en) \d"))

    @property
    def lost(self):
        return self.find("heading", "Not this time", "Pas cette fois")

    def figure(self, label):
        """The large number over this label, on the screen itself and not in a dialog."""
        return self.page.locator("main dt").filter(has_text=re.compile(f"^{label}$")).locator("+ dd")

    def place(self, code):
        for peg in code:
            self.colours.nth(DIGITS.index(peg)).click()

    def guess(self, code, *, keyboard=False):
        """Play one row, and give its clue."""
        expect(self.submit).to_be_visible()
        played = self.rows.count()
        if keyboard:
            self.page.keyboard.type(code)
            self.page.keyboard.press("Enter")
        else:
            self.place(code)
            self.submit.click()
        expect(self.rows).to_have_count(played + 1)
        return tuple(map(int, CLUE.search(self.rows.last.text_content()).groups()))

    def solve(self, board=None, *, keyboard=False):
        """Crack the code from the clues, and give the guesses. Each fits all the clues before it."""
        board = board or Board()
        candidates, guesses = list(board.secrets()), []
        while candidates:
            guesses.append(_most_telling(candidates))
            clue = self.guess(guesses[-1], keyboard=keyboard)
            if clue == (board.pegs, 0):
                return guesses
            candidates = [code for code in candidates if score(code, guesses[-1]) == clue]
        raise AssertionError(f"the clues of {guesses} contradict each other")

    def choose_from_menu(self, english, french=None):
        self.button("Menu").click()
        self.page.get_by_role("dialog").get_by_text(self.say(english, french or english), exact=True).click()

    def give_up(self):
        self.choose_from_menu("Give up", "Abandonner")
        self.button("Give up", "Abandonner").click()

    def assert_accessible(self):
        """axe finds nothing at WCAG 2.2 AA, light or dark, and nothing scrolls sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        for scheme, rules in (("dark", COLOUR_RULES), ("light", WCAG_22_AA)):
            self.page.emulate_media(color_scheme=scheme)
            found = self.page.evaluate(
                """runOnly => axe.run({runOnly, resultTypes: ["violations"]}).then(({violations}) =>
                    violations.flatMap(({id, nodes}) => nodes.map(n => [id, n.html, n.failureSummary])))""",
                rules,
            )
            assert found == [], f"{self.page.url}, {scheme}"
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), self.page.url

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


def _most_telling(candidates):
    """Of a sample of the candidates, the one that splits them into the most parts."""
    sample = candidates[:: len(candidates) // 60 + 1]
    return max(sample, key=lambda guess: len({score(code, guess) for code in sample}))
