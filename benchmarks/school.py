"""A school behind one address, on default settings: one worker, SQLite, limits on.

    python -m benchmarks.school [--pupils 300] [--seconds 300] [--sign-ups 35]

The pupils arrive over that time. Each loads the page, becomes a guest, mistypes the school's code once, joins
its group, then plays Solo games to the end of the run, and reviews each. Three quarters of the way through,
some of them sign up within two seconds. The exit status is 1 if anyone is refused, or if a guess's 95th
percentile, overall or during the sign-ups, is over both 100 ms and five times that of the quiet server.
"""

import argparse
import gzip
import http.client
import json
import random
import re
import sys
import tempfile
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from statistics import quantiles

from benchmarks.loading.clients import fitting
from tests.support.live_server import LiveServer
from tests.support.player import PASSWORD

BURST_SECONDS = 2
THINKING_SECONDS = (2, 6)
QUIET_GUESSES, QUIET_THINKING_SECONDS = 200, 0.05
MOST_SLOWDOWN, ALWAYS_FINE_MS = 5, 100


class RefusedError(Exception):
    pass


class Device:
    """One connection, which sends what the page sends."""

    def __init__(self, school, cookie=""):
        self.school, self.cookie = school, cookie
        self._connection = http.client.HTTPConnection("127.0.0.1", school.port, timeout=60)

    def close(self):
        self._connection.close()

    def fetch(self, method, path, body=None, expected=(200, 201)):
        headers = {"X-Requested-With": "pegwise", "Accept-Encoding": "gzip", "Cookie": self.cookie}
        if method != "GET":
            headers["Content-Type"] = "application/json"
            if not path.endswith("/guesses"):
                headers["Idempotency-Key"] = str(uuid.uuid4())
        try:
            self._connection.request(method, path, body and json.dumps(body).encode(), headers)
            answer = self._connection.getresponse()
            content, outcome = answer.read(), answer.status
        except (OSError, http.client.HTTPException) as error:
            outcome = type(error).__name__
        if outcome not in expected:
            self.school.refusals.append(
                f"{method} {re.sub(r'/[^/]*[0-9A-Z][^/]{3,}', '/…', path)}: {outcome}"
            )
            raise RefusedError
        self.cookie = answer.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return gzip.decompress(content) if answer.headers["Content-Encoding"] else content

    def call(self, method, path, expected=(200, 201), **body):
        return json.loads(self.fetch(method, f"/api/v1{path}", body or None, expected))

    def open_page(self):
        for path in re.findall(r'"(/assets/[^"]+)"', self.fetch("GET", "/play/solo").decode()):
            self.fetch("GET", path)
        self.call("GET", "/site")
        self.call("POST", "/guests")

    def guesses(self):
        """Plays game after game, one guess at each step: when it was sent, and how long it took."""
        while True:
            game = self.call("POST", "/games", mode="solo")
            while game["status"] == "playing":
                rows = tuple((row["code"], row["exact"], row["misplaced"]) for row in game["rows"])
                guess, sent = {"number": len(rows) + 1, "code": fitting(rows)[0]}, time.monotonic()
                game = self.call("POST", f"/games/{game['id']}/guesses", **guess)
                yield sent, time.monotonic() - sent
            self.call("GET", "/me")
            codes = [row["code"] for row in game["rows"]]
            self.call("POST", "/solver/reviews", rules=game["rules"], secret=game["secret"], guesses=codes)


class School:
    def __init__(self, port):
        self.port, self.refusals, self.guesses, self.sign_ups, self.playing = port, [], [], [], []
        self._bell = threading.Event()

    def quiet(self):
        """The teacher makes the group, and plays alone."""
        with closing(Device(self)) as teacher:
            teacher.open_page()
            self._code, timings = teacher.call("POST", "/groups", name="The school")["code"], []
            for _, timing in zip(range(QUIET_GUESSES), teacher.guesses(), strict=False):
                timings.append(timing)
                time.sleep(QUIET_THINKING_SECONDS)
        return timings

    def morning(self, pupils, seconds, sign_ups):
        draw = random.Random(1)
        with ThreadPoolExecutor(pupils + sign_ups) as pool:
            try:
                arrivals = [pool.submit(self._pupil, draw.uniform(0, seconds)) for _ in range(pupils)]
                time.sleep(0.75 * seconds)
                burst = [
                    pool.submit(self._sign_up, pupil, number, draw.uniform(0, BURST_SECONDS))
                    for number, pupil in enumerate(self.playing[:sign_ups])
                ]
                time.sleep(0.25 * seconds + THINKING_SECONDS[1])
                for signing_up in burst:
                    signing_up.result()
            finally:
                self._bell.set()
        for arrival in arrivals:
            arrival.result()

    def _pupil(self, delay):
        draw = random.Random(delay)
        if self._bell.wait(delay):
            return
        with closing(Device(self)) as device, suppress(RefusedError):
            device.open_page()
            device.call("POST", f"/groups/{self._code[:-1]}/members", expected=(404,))
            device.call("POST", f"/groups/{self._code}/members")
            for number, timing in enumerate(device.guesses()):
                self.guesses.append(timing)
                if not number:
                    self.playing.append(device)
                if self._bell.wait(draw.uniform(*THINKING_SECONDS)):
                    return

    def _sign_up(self, pupil, number, delay):
        time.sleep(delay)
        with closing(Device(self, pupil.cookie)) as device, suppress(RefusedError):
            sent = time.monotonic()
            nickname = f"Pupil {''.join('bcdfghjkmn'[int(digit)] for digit in str(number))}"
            device.call("POST", "/accounts", nickname=nickname, password=PASSWORD)
            self.sign_ups.append((sent, time.monotonic() - sent))


def show(name, timings):
    """Prints a line of the table, and gives its 95th percentile."""
    milliseconds = [1000 * seconds for _, seconds in timings]
    if len(milliseconds) < 2:
        print(f"{name:<28}too few to tell")
        return float("inf")
    centiles = quantiles(milliseconds, n=100, method="inclusive")
    figures = (centiles[49], centiles[94], max(milliseconds))
    print(f"{name:<28}{len(milliseconds):>10,}", *(f"{figure:>10,.1f}" for figure in figures), sep="")
    return centiles[94]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pupils", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=300, help="over which they arrive")
    parser.add_argument("--sign-ups", type=int, default=35)
    options = parser.parse_args()
    # Without the tests' movable clock, which reads a file each time.
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder, PYTHONPATH="") as server:
        school = School(server.port)
        quiet = school.quiet()
        school.morning(options.pupils, options.seconds, options.sign_ups)
    start = min((sent for sent, _ in school.sign_ups), default=0)
    end = max(map(sum, school.sign_ups), default=0)
    print(" " * 28, *(f"{name:>10}" for name in ("count", "median ms", "p95 ms", "worst ms")), sep="")
    most = max(ALWAYS_FINE_MS, MOST_SLOWDOWN * show("Guesses, quiet server", quiet))
    tails = [
        show("Guesses, whole school", school.guesses),
        show("Guesses, during sign-ups", [guess for guess in school.guesses if start <= guess[0] <= end]),
    ]
    show("Sign-ups", school.sign_ups)
    print(f"{len(school.playing)} of {options.pupils} pupils played; {len(school.refusals)} refusals")
    for refusal, count in Counter(school.refusals).most_common():
        print(f"  {count} × {refusal}")
    misses = {
        "someone was refused": school.refusals or len(school.playing) < options.pupils,
        f"fewer than {options.sign_ups} signed up": len(school.sign_ups) < options.sign_ups,
        f"a guess's 95th percentile is over {most:.0f} ms": max(tails) > most,
    }
    for miss in filter(misses.get, misses):
        print("Missed:", miss)
    return int(any(misses.values()))


if __name__ == "__main__":
    sys.exit(main())
