"""What open duel pages cost a worker on default settings: SQLite, limits on.

    python -m benchmarks.open_pages [--pages 5000] [--rounds 3]

Each page is a player of its own in an online duel. It reads its duel, then holds a stream. Meanwhile 32 other
clients play Solo games without pause, in runs that alternate: with no page, and with all of them. A run is as
long as the time between two pings, and every page must get its ping. This needs Linux. The exit status is 1
if the pages take 200 MB, or leave under 80 % of the guesses a second.
"""

import argparse
import asyncio
import json
import resource
import sys
import tempfile
import time
from statistics import mean, median

from benchmarks.loading import usage
from benchmarks.loading.clients import solo_games, without_pause
from benchmarks.loading.pages import Page
from pegwise.rules import MODES, Game
from pegwise.server.startup import close_database, open_data
from tests.support.live_server import LiveServer

MOST_MEGABYTES, LEAST_SHARE = 200, 0.8
CLIENTS, OPENING_AT_ONCE = 32, 16
RUN_SECONDS, PATIENCE_SECONDS = 8, 30


def store_duels(count):
    """Gives each side's token, duel and game. In bulk, since one address may not make so many guests."""
    from pegwise.server.duels.models import ONLINE, ONLINE_MODE, PATIENCE, Duel, Seat
    from pegwise.server.games.models import StoredGame, columns_of
    from pegwise.server.infra import clock
    from pegwise.server.players.models import Player, Token
    from pegwise.server.players.services import digest

    now, rules, secret = clock.now(), MODES[ONLINE_MODE].rules, "3456"
    players = Player.objects.bulk_create(Player(created_at=now) for _ in range(2 * count))
    duels = Duel.objects.bulk_create(
        Duel(**columns_of(rules), opponent=ONLINE, started_at=now) for _ in range(count)
    )
    tokens, games, seats, sides = [], [], [], []
    for number, player in enumerate(players):
        duel, token = duels[number // 2], f"token-{number}"
        game = StoredGame.new(player, ONLINE_MODE, Game(rules, secret), now)
        game.duel, game.deadline = duel.pk, now + PATIENCE
        games.append(game)
        tokens.append(Token(digest=digest(token), player=player, created_at=now))
        seats.append(
            Seat(duel=duel, is_creator=number % 2, player=player, secret=secret, game=game, dated_at=now)
        )
        sides.append((token, duel.pk, game.pk))
    for rows in (tokens, games, seats):
        type(rows[0]).objects.bulk_create(rows)
    return sides


class DuelPage(Page):
    def __init__(self, port, token, duel, game):
        super().__init__(port, token)
        self.duel, self.game, self._has_read = duel, game, False

    async def open(self):
        """It reads its duel only the first time, to keep the benchmark short."""
        if not self._has_read:
            self._has_read = json.loads(await self.call("GET", f"/duels/{self.duel}"))["status"] == "playing"
        self.stream = self.events()
        await self.listen_for_events("ping")

    async def listen_for_events(self, wanted):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (await anext(self.stream))[0] != wanted:
                pass


def guesses_a_second(server):
    """It keeps the event loop waiting, so the pages' pings stay unread and take none of the clients' time."""
    # New players each time, as one may start only so many games.
    clients = [solo_games(server.guest().token, keys=True) for _ in range(CLIENTS)]
    started = time.perf_counter()
    return len(without_pause(server.port, clients, RUN_SECONDS)) / (time.perf_counter() - started)


async def open_all(pages):
    async def open_in_turn(some):
        for page in some:
            await page.open()

    await asyncio.gather(*(open_in_turn(pages[start::OPENING_AT_ONCE]) for start in range(OPENING_AT_ONCE)))


async def alternate(server, pages, rounds):
    """Each round's share of the mean of the runs before and after it, and the most memory that was added."""
    before, shares, most = guesses_a_second(server), [], 0
    empty = usage.megabytes(server)
    for number in range(1, rounds + 1):
        await open_all(pages)
        rate = guesses_a_second(server)
        most = max(most, usage.megabytes(server) - empty)
        for page in pages:
            await page.listen_for_events("ping")
        for page in pages[-2:]:
            await page.call("POST", f"/games/{page.game}/guesses", number=number, code="1111")
            await page.listen_for_events("duel")
        for page in pages:
            await page.stream.aclose()
            page.close()
        # For the server to see them go.
        await asyncio.sleep(1)
        after = guesses_a_second(server)
        print(f"Guesses a second: {before:,.0f} before, {rate:,.0f} with the pages, {after:,.0f} after")
        shares.append(rate / mean((before, after)))
        before = after
    return shares, most


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pages", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=3, help="10 at most")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # Without the tests' movable clock, which reads a file each time.
        server = LiveServer(folder, PYTHONPATH="")
        open_data(server.data)
        sides = store_duels(options.pages // 2)
        close_database()
        with server:
            # Only now, so that the server has to raise its own limit.
            ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, ceiling))
            warming = [solo_games(server.guest().token, keys=True) for _ in range(CLIENTS)]
            without_pause(server.port, warming, 1)
            pages = [DuelPage(server.port, *side) for side in sides]
            shares, megabytes = asyncio.run(alternate(server, pages, options.rounds))
    share = median(shares)
    print(f"{len(pages):,} pages add {megabytes:.0f} MB, and leave {share:.0%} of the guesses a second")
    misses = {
        f"{MOST_MEGABYTES} MB or more": megabytes >= MOST_MEGABYTES,
        f"under {LEAST_SHARE:.0%}": share < LEAST_SHARE,
    }
    for miss in filter(misses.get, misses):
        print("Missed:", miss)
    return int(any(misses.values()))


if __name__ == "__main__":
    sys.exit(main())
