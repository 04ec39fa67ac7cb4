"""The solver's routes over HTTP, guesses while they run, and the coach on 32,768 codes.

uv run --group test python -m benchmarks.learning
"""

import os
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.page import new_phone
from pegwise.rules import Board, score
from tests.support.chromium import launch
from tests.support.live_server import LiveServer
from tests.support.player import body_of

GAMES = 20
GUESSES = 200
REVIEWERS = 8
STANDARD, LARGEST = Board(4, 6), Board(5, 8)
TICKS = os.sysconf("SC_CLK_TCK")
CLICK_AND_DRAW = """async selector => {
    document.querySelector(selector).click();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""


def played_games(board):
    """As a person plays: two loose rows, then only codes that fit."""
    source, secrets = random.Random(6), list(board.secrets())
    rules = {"pegs": board.pegs, "colours": board.colours, "repeats": True}
    for _ in range(GAMES):
        secret, left, guesses = source.choice(secrets), secrets, []
        while secret not in guesses:
            guesses.append(source.choice(secrets if len(guesses) < 2 else left))
            clue = score(secret, guesses[-1])
            left = [code for code in left if score(code, guesses[-1]) == clue]
        yield {"rules": rules, "secret": secret, "guesses": guesses}


def milliseconds(send, path, **body):
    start = time.perf_counter()
    body_of(send(path, **body))
    return 1000 * (time.perf_counter() - start)


def report(name, times):
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name:44} median {statistics.median(times):6.1f}  p95 {high:6.1f}  worst {max(times):6.1f} ms")


def processor_milliseconds(server):
    """What its workers have used, which other work on the machine hardly changes. Linux only."""
    pid = server.process.pid
    workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    fields = [Path(f"/proc/{worker}/stat").read_text().rpartition(")")[2].split() for worker in workers]
    return 1000 * sum(int(user) + int(system) for user, system in (f[11:13] for f in fields)) / TICKS


def time_route(server, name, path, bodies):
    player, before = server.guest(), processor_milliseconds(server)
    report(name, [milliseconds(player.post, path, **body) for body in bodies])
    print(f"  mean processor time {(processor_milliseconds(server) - before) / len(bodies):.0f} ms")


def after_one_row(game):
    """The position with the most codes left that no stored strategy covers."""
    code = game["guesses"][0]
    return {"rules": game["rules"], "rows": [{"code": code, **score(game["secret"], code)._asdict()}]}


def time_guesses(player):
    times = []
    while len(times) < GUESSES:
        game = player.start("solo")
        path = f"/games/{game['id']}/guesses"
        times += [milliseconds(player.post, path, number=number, code="1122") for number in range(1, 13)]
    return times


def review_until(done, player, games):
    """Asks again at once, and after a refusal sooner than the page would."""
    statuses = Counter()
    while not done.is_set():
        status = player.post("/solver/reviews", **games[statuses.total() % len(games)]).status_code
        statuses[status] += 1
        done.wait(0 if status == 200 else 0.2)
    return statuses


def time_guesses_beside_reviews(server, games):
    player, done = server.guest(), threading.Event()
    report("Guess, alone", time_guesses(player))
    with ThreadPoolExecutor(REVIEWERS) as pool:
        reviewers = [pool.submit(review_until, done, server.guest(), games) for _ in range(REVIEWERS)]
        try:
            report(f"Guess, beside {REVIEWERS} clients reviewing 5 × 8", time_guesses(player))
        finally:
            done.set()
    statuses = sum((reviewer.result() for reviewer in reviewers), Counter())
    print(f"  meanwhile {statuses.pop(200, 0)} reviews were served; other answers: {dict(statuses)}")


def time_coach(browser, server):
    """The processor time of the page's thread: script, layout and paint."""
    player = new_phone(browser, server).go("/settings")
    player.page.get_by_role("switch", name="Coach").click()
    player.go("/play/expert").find("switch", "Repeats").click()
    player.button("32,768 codes left").wait_for()
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def click(selector):
        before = used()
        player.page.evaluate(CLICK_AND_DRAW, selector)
        return used() - before

    lists, rows = [], []
    for _ in range(5):
        lists.append(click(".coach-count"))
        player.page.keyboard.press("Escape")
    for colour in "12345":
        player.page.keyboard.type(colour * 4 + "8")
        rows.append(click(".row-actions .primary"))
    assert player.rows.count() == 5
    report("Coach lists 32,768 codes, processor", lists)
    report("Submit to clue and count, processor", rows)


def main():
    games = {"4 × 6": list(played_games(STANDARD)), "5 × 8": list(played_games(LARGEST))}
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder) as server:
        player = server.guest()
        first = milliseconds(player.post, "/solver/reviews", **games["4 × 6"][0])
        print(f"A process's first review, which loads NumPy: {first:.0f} ms")
        for name, played in games.items():
            time_route(server, f"Review, {name}", "/solver/reviews", played)
            time_route(server, f"Advice, {name}", "/solver/advice", [after_one_row(game) for game in played])
        time_guesses_beside_reviews(server, games["5 × 8"])
        with sync_playwright() as playwright:
            time_coach(launch(playwright), server)


if __name__ == "__main__":
    main()
