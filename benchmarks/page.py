"""The weight of the page before the first peg, and the time to draw a tap on a slowed CPU.

uv run --group test python -m benchmarks.page [--no-taps]
"""

import argparse
import gzip
import io
import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.known_secret import open_with_secret
from tests.browser.visitor import Visitor
from tests.support.chromium import launch
from tests.support.file_host import FileHost, write_site
from tests.support.live_server import LiveServer

MODES = ["solo", "classic", "expert", "practice", "daily-code", "daily-challenge"]
LOCALES = {"en": "en-GB", "fr": "fr-FR"}
SLOWDOWN = 4
# With their boards' colours. No row that is played cracks them.
SECRETS = {"expert": ("87654", 8), "practice": ("6543", 6)}
# Each game is on a new page, whose first tap is the slowest.
GAMES, ROWS = 4, 8

# From the finger lifting to the first moment after the frame that holds the peg has been painted.
TIME_TAPS = """() => {
    window.taps = [];
    addEventListener("pointerup", ({timeStamp, target}) => {
        if (!target.closest(".colour")) return;
        const pegs = () => document.querySelectorAll(".slot .peg").length, before = pegs();
        const look = () => pegs() === before ? requestAnimationFrame(look)
            : scheduler.postTask(() => taps.push(performance.now() - timeStamp), {priority: "user-blocking"});
        requestAnimationFrame(look);
    }, true);
}"""

NOTE_PALETTE = """new MutationObserver(() => {
    if (document.querySelector(".colour")) window.paletteShownAt ??= Date.now();
}).observe(document, {subtree: true, childList: true})"""


class CompressingHost(FileHost):
    """It sends gzip, as the least of file hosts do."""

    class handler(FileHost.handler):  # noqa: N801
        def send_head(self):
            path = Path(self.translate_path(self.path))
            body = gzip.compress(path.read_bytes())
            self.send_response_only(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            return io.BytesIO(body)


@contextmanager
def new_phone(browser, server, language="en"):
    """Closed after use: a page left open, above all a slowed one, would take the next one's CPU."""
    context = browser.new_context(
        base_url=server.url,
        viewport={"width": 390, "height": 844},
        has_touch=True,
        is_mobile=True,
        locale=LOCALES[language],
        service_workers="block",
    )
    yield Visitor(context, language)
    context.close()


def kilobytes(player, path):
    """What arrived before the colours showed, and until the network went quiet. Headers count."""
    requests = []
    player.page.on("requestfinished", lambda request: requests.append(request))
    player.context.add_init_script(NOTE_PALETTE)
    player.go(path)
    if path in ("/", "/index.html"):
        play = player.say("Play", "Jouer")
        player.page.locator("main").get_by_role("link", name=play, exact=True).first.tap()
    player.colours.first.wait_for()
    player.page.wait_for_timeout(1500)
    shown = player.page.evaluate("paletteShownAt")

    def arrival(request):
        return request.timing["startTime"] + request.timing["responseEnd"]

    def weight(counted):
        sizes = [request.sizes() for request in counted if request.resource_type != "font"]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000

    return weight(request for request in requests if arrival(request) <= shown), weight(requests)


def tap_milliseconds(player, mode):
    open_with_secret(player, mode, *SECRETS[mode]).colours.first.wait_for()
    player.page.wait_for_load_state("networkidle")
    player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    player.page.evaluate(TIME_TAPS)
    pegs, boxes = player.slots.count(), [colour.bounding_box() for colour in player.colours.all()]
    for row in range(ROWS):
        for colour in [0, 0, row % 6, row // 6, 1][:pegs]:
            # By position: a locator would run its own checks on the slowed CPU, during the tap.
            player.page.touchscreen.tap(boxes[colour]["x"] + 20, boxes[colour]["y"] + 20)
            player.page.wait_for_timeout(250)
        player.submit.tap()
        player.rows.nth(row).wait_for()
        player.page.wait_for_timeout(250)
    return player.page.evaluate("taps")


def print_weights(browser, server, paths):
    for language in LOCALES:
        for path in paths:
            with new_phone(browser, server, language) as player:
                print(f"{language} {path:36}" + "{:8.2f}{:7.2f}".format(*kilobytes(player, path)), flush=True)


def print_taps(browser, server):
    for mode in SECRETS:
        taps = []
        for _ in range(GAMES):
            with new_phone(browser, server) as player:
                taps += tap_milliseconds(player, mode)
        median, late = statistics.median(taps), statistics.quantiles(taps, n=20)[-1]
        print(f"{mode}: {len(taps)} taps, median {median:.0f} ms, 95th percentile {late:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-taps", action="store_true", help="weights need no quiet machine, and taps do")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(folder, BEST_COMPRESSION="1") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        print("kB before the first peg, and in all; font aside")
        print_weights(browser, server, ["/", *(f"/play/{mode}" for mode in MODES), "/embed.html"])
        print("The static site")
        write_site(Path(folder, "site")).check_returncode()
        with CompressingHost(Path(folder, "site")) as host:
            embeds = [
                f"/embed.html?mode={mode}" for mode in ("classic", "practice", "first-steps", "daily-code")
            ]
            print_weights(browser, host, ["/index.html", "/index.html#/play/classic", *embeds])
        if not options.no_taps:
            print_taps(browser, server)


if __name__ == "__main__":
    main()
