"""A full room on default settings: one worker, SQLite, limits on.

    python -m benchmarks.rooms [--players 200] [--rounds 5] [--guesses 6]

Each page holds a stream, and reads the room at each event as the real one does. Every round's start is timed
from the host's request. In the last round each player guesses every 10 seconds, and wins with the last guess;
a clue is timed from the guess's request until the host has read it. The exit status is 1 if a 95th
percentile misses its target.
"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
from collections import defaultdict
from datetime import UTC, datetime
from statistics import quantiles
from time import perf_counter

from benchmarks.loading import usage
from benchmarks.loading.pages import Page
from pegwise.rules import MODES
from tests.support.live_server import LiveServer

SECONDS_BETWEEN_GUESSES = 10
SECRET = "3456"
MISSES = [code for code in MODES["room"].rules.board.secrets() if code != SECRET]
START_HEARD, START_READ = "A start's event reaches a player", "The player has read the round"
CLUE_READ, GUESS_ANSWERED = "The host has read a clue", "A guess is answered"
TARGETS_MS = {START_HEARD: 500, START_READ: 500, CLUE_READ: 300, GUESS_ANSWERED: 100}
PATIENCE_SECONDS = 60


class RoomPage(Page):
    """Reads the room on connecting and at each event: never twice at once, and once more after."""

    room = None

    def follow(self, path, tasks):
        self._stale, self._read = asyncio.Event(), asyncio.Event()
        # When it first heard of each round, and first read it.
        self.heard_at, self.read_at = {}, {}
        return [tasks.create_task(self._listen()), tasks.create_task(self._keep_reading(path))]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (self.room and condition(self.room)):
                self._read.clear()
                await self._read.wait()

    def has_read(self, now):
        self.read_at.setdefault(self.room["round"], now)

    async def _listen(self):
        async for name, fields in self.events():
            if "round" in fields:
                self.heard_at.setdefault(fields["round"], perf_counter())
            if name == "room" or not self.room:
                self._stale.set()

    async def _keep_reading(self, path):
        while await self._stale.wait():
            self._stale.clear()
            self.room = json.loads(await self.call("GET", path))
            self.has_read(perf_counter())
            self._read.set()


class Projector(RoomPage):
    def __init__(self, port):
        super().__init__(port)
        # By player, when it read each of their clues.
        self.clues_at = defaultdict(list)

    def has_read(self, now):
        for player in self.room["players"]:
            times = self.clues_at[player["id"]]
            times += [now] * (len(player["clues"]) - len(times))


def name_of(number):
    return "Pupil " + "".join("bcdfghjkmn"[int(digit)] for digit in str(number))


async def play(page, guesses):
    """When each guess was sent, and when it was answered."""
    draw, times = random.Random(page.room["me"]), []
    countdown = datetime.fromisoformat(page.room["starts_at"]) - datetime.now(UTC)
    first = perf_counter() + countdown.total_seconds() + draw.uniform(0.1, SECONDS_BETWEEN_GUESSES)
    path = f"/games/{page.room['game']['id']}/guesses"
    for row, code in enumerate([*draw.sample(MISSES, guesses - 1), SECRET]):
        await asyncio.sleep(first + row * SECONDS_BETWEEN_GUESSES - perf_counter())
        sent = perf_counter()
        await page.call("POST", path, number=row + 1, code=code)
        times.append((sent, perf_counter()))
    return times


async def lesson(port, options):
    """The seconds that each thing took, by its name."""
    host, players = Projector(port), [RoomPage(port) for _ in range(options.players)]
    seconds = {name: [] for name in TARGETS_MS}

    async def all_have_read(**wanted):
        for page in (*players, host):
            await page.until(lambda room: wanted.items() <= room.items())

    async with asyncio.TaskGroup() as tasks:
        await host.call("POST", "/guests")
        room = json.loads(await host.call("POST", "/rooms", rounds=options.rounds))
        path = f"/rooms/{room['code']}"
        following = host.follow(path, tasks)
        for number, page in enumerate(players):
            await page.call("POST", "/guests")
            await page.call("POST", f"{path}/players", name=name_of(number))
            following += page.follow(path, tasks)
        await all_have_read(status="lobby")
        for number in range(1, options.rounds + 1):
            await asyncio.sleep(1)
            sent = perf_counter()
            await host.call("POST", f"{path}/rounds", number=number, secret=SECRET)
            await all_have_read(status="playing", round=number)
            seconds[START_HEARD] += [page.heard_at[number] - sent for page in players]
            seconds[START_READ] += [page.read_at[number] - sent for page in players]
            if number < options.rounds:
                await host.call("POST", f"{path}/rounds/{number}/end")
                await all_have_read(status="between")
        played = await asyncio.gather(*(play(page, options.guesses) for page in players))
        await all_have_read(status="finished", cracked=options.players)
        for task in following:
            task.cancel()
    for page, times in zip(players, played, strict=True):
        for (sent, answered), seen in zip(times, host.clues_at[page.room["me"]], strict=True):
            seconds[GUESS_ANSWERED].append(answered - sent)
            seconds[CLUE_READ].append(seen - sent)
    for page in (host, *players):
        page.close()
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=5, help="all but the last are ended at once")
    parser.add_argument("--guesses", type=int, default=6, help="of each player, 10 at most")
    options = parser.parse_args()
    # Without the tests' movable clock, which reads a file each time.
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder, PYTHONPATH="") as server:
        started, used = perf_counter(), usage.processor_seconds(server)
        seconds = asyncio.run(lesson(server.port, options))
        share = (usage.processor_seconds(server) - used) / (perf_counter() - started)
    print(
        " " * 34, *(f"{name:>10}" for name in ("count", "median ms", "p95 ms", "worst ms", "target")), sep=""
    )
    missed = False
    for name, target in TARGETS_MS.items():
        times = [1000 * each for each in seconds[name]]
        centiles = quantiles(times, n=100, method="inclusive")
        figures = (len(times), centiles[49], centiles[94], max(times), target)
        verdict = "  Missed" if centiles[94] > target else ""
        print(f"{name:<34}", *(f"{figure:>10,.0f}" for figure in figures), verdict, sep="")
        missed |= bool(verdict)
    print(f"The server used {share:.0%} of a core.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
