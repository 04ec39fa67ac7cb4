"""The solver's routes over HTTP, guesses while they run, and the coach on a million codes.

uv run --group test python -m benchmarks.learning
"""

import os
import random
import re
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.page import SLOWDOWN, TIME_TAPS, new_phone
from pegwise.rules import Board, score
from pegwise.solver import candidates
from tests.support.chromium import launch
from tests.support.live_server import LiveServer
from tests.support.player import body_of

GAMES = 20
GUESSES = 2000
REVIEWERS = 8
BOARDS = {"4 × 6": Board(4, 6), "5 × 8": Board(5, 8), "6 × 10": Board(6, 10)}
GIANT_LINK = "/try/wgkdgdchhbdlkg"
TICKS = os.sysconf("SC_CLK_TCK")


def played_games(board, seed=6, count=GAMES):
    """As a person plays: two loose rows, then only codes that fit."""
    source, secrets = random.Random(seed), candidates(board)
    rules = {"pegs": board.pegs, "colours": board.colours, "repeats": True}
    for _ in range(count):
        secret, guesses = source.choice(secrets), []
        while secret not in guesses:
            rows = [(guess, *score(secret, guess)) for guess in guesses]
            guesses.append(source.choice(secrets if len(guesses) < 2 else candidates(board, rows)))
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
        reviewers = [
            pool.submit(review_until, done, server.guest(), games[n::REVIEWERS]) for n in range(REVIEWERS)
        ]
        try:
            report(f"Guess, beside {REVIEWERS} clients reviewing 6 × 10", time_guesses(player))
        finally:
            done.set()
    statuses = sum((reviewer.result() for reviewer in reviewers), Counter())
    print(f"  meanwhile {statuses.pop(200, 0)} reviews were served; other answers: {dict(statuses)}")


def time_taps_after_a_first_row(player, coached):
    """A row of pegs, begun just after Submit: the coach is then going through a million codes."""
    player.go("/settings").page.get_by_role("switch", name="Coach").set_checked(coached)
    player.go(GIANT_LINK).submit.wait_for()
    player.page.keyboard.type("112233")
    player.page.wait_for_timeout(1500)
    player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    player.page.evaluate(TIME_TAPS)
    colour, submit = (control.bounding_box() for control in (player.colours.first, player.submit))
    for box in (submit, *[colour] * 4):
        player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        player.page.wait_for_timeout(150)
    if coached:
        player.button(re.compile("codes left")).wait_for()
    return player.page.evaluate("taps")


def time_taps(browser, server):
    taps = {False: [], True: []}
    for coached in [False, True] * 8:
        with new_phone(browser, server) as phone:
            taps[coached] += time_taps_after_a_first_row(phone, coached)
    report("Tap on 6 × 10, slowed CPU, no coach", taps[False])
    report("The same while the coach counts", taps[True])


def main():
    games = {name: list(played_games(board)) for name, board in BOARDS.items()}
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder, PEGWISE_RATE_LIMITS="off") as server:
        player = server.guest()
        first = milliseconds(player.post, "/solver/reviews", **games["4 × 6"][0])
        print(f"A process's first review, which loads NumPy: {first:.0f} ms")
        for name, played in games.items():
            time_route(server, f"Review, {name}", "/solver/reviews", played)
            time_route(server, f"Advice, {name}", "/solver/advice", [after_one_row(game) for game in played])
        time_guesses_beside_reviews(server, list(played_games(BOARDS["6 × 10"], seed=7, count=10 * GAMES)))
        with sync_playwright() as playwright:
            time_taps(launch(playwright), server)


if __name__ == "__main__":
    main()
