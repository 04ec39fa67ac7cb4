"""Draws the images of link previews in Chromium, with the built page's font and pegs.

uv run --group test python scripts/draw_previews.py
"""

import os
import shutil
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.template import Context, Template
from django.utils import translation
from PIL import Image
from playwright.sync_api import Page, Route, sync_playwright

from pegwise.rules import Game, Row, Rules
from pegwise.server.pages import cards

IMAGES = Path(cards.__file__).parent / "static/previews"
DRAWING = Path(__file__).with_name("preview.html")
COLOURS = 128


def rows(guesses: str) -> tuple[Row, ...]:
    return tuple(Game(Rules(), "3526", tuple(guesses.split())).rows)


ROOM_GAMES = (
    *("1234 3256 3526", "1122 4453", "5566 2351 3652", "1234 2451 3562"),
    *("6543 3521 3526", "1123", "4455 3216", "2345 3625 3526"),
)
# Made-up games. Beside a daily or a sent code no row has colours, lest it pass for a hint.
SCENES: dict[str, dict[str, object]] = {
    "home": {"rows": rows("1234 2451 3256 3526")},
    "duel": {"sides": rows("2451 3256")},
    "race": {"sides": rows("1122 3652")},
    "room": {"seats": [rows(guesses) for guesses in ROOM_GAMES]},
    "group": {"ranks": [("5", 280), ("4", 224), ("3", 174), ("1", 112)]},
    "try": {"choices": "vivid"},
    "result": {"hidden_rows": rows("1134 2451 3256")},
    "daily-challenge": {"days": range(21), "today": 17},
    "daily-code": {"choices": "earth"},
}


def serve_bundle(route: Route) -> None:
    path = urlsplit(route.request.url).path.lstrip("/")
    if path:
        route.fulfill(path=settings.BUNDLE / path)
    else:
        route.fulfill(content_type="text/html", body="")


def draw(page: Page, card: cards.Card, language: str) -> None:
    styles = [f"/assets/{path.name}" for path in settings.BUNDLE.glob("assets/index-*.css")]
    with translation.override(language):
        # A word joiner keeps a line from ending at a hyphen.
        title = cards.translated(card).title.replace("-", "-\u2060")
        scene = {**SCENES[card.kind], "title": title, "styles": styles}
        page.set_content(Template(DRAWING.read_text()).render(Context(scene)), wait_until="networkidle")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    file = IMAGES / language / f"{card.kind}.png"
    file.parent.mkdir(parents=True, exist_ok=True)
    few_colours = picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    few_colours.save(file, optimize=True)


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "pegwise.server.settings"
    django.setup()
    width, height = cards.IMAGE_SIZE
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": width, "height": height})
        page.route("**/*", serve_bundle)
        page.goto("http://localhost/")
        for language, _ in settings.LANGUAGES:
            for card in (cards.DEFAULT, *cards.CARDS.values()):
                draw(page, card, language)


if __name__ == "__main__":
    main()
