"""False luck flags over long honest careers, and how soon cheats are flagged.

`uv run python -m benchmarks.luck [CAREERS] [GAMES]`. Each style plays every secret equally often, and its
careers are drawn from those games. The odds are tested after every game, as the server tests them.
"""

import sys
from functools import partial
from itertools import chain
from random import Random

import numpy as np

from pegwise.rules import Game, Rules, score
from pegwise.server.moderation import luck
from pegwise.solver import candidates, play_opponent

CHALLENGE = Rules(4, 6, 8, True)
POOL = 10_000


def computer(level, rules, secret, random):
    return [row.code for row in play_opponent(level, rules, partial(score, secret), random)]


def quitter(rules, secret, random):
    """Gives up unless the code falls within three tries."""
    return computer("hard", rules, secret, random)[:3]


def cheat(tries, share, rules, secret, random):
    """In some games, plays the secret after a few honest rows."""
    honest = computer("hard", rules, secret, random)
    knows = random.random() < share and len(honest) > tries
    return [*honest[: tries - 1], secret] if knows else honest


HONEST = {
    "perfect play": (CHALLENGE, partial(computer, "perfect")),
    "careful logic": (CHALLENGE, partial(computer, "hard")),
    "logic with slips, Solo": (Rules(4, 6, 12, False), partial(computer, "medium")),
    "random guesses": (CHALLENGE, partial(computer, "easy")),
    "gives up after three tries": (CHALLENGE, quitter),
    "smallest board": (Rules(4, 4, 10, False), partial(computer, "hard")),
    "largest board": (Rules(5, 8, 10, True), partial(computer, "hard")),
}
CHEATS = {
    "always on try 1": partial(cheat, 1, 1),
    "always on try 2": partial(cheat, 2, 1),
    "always on try 3": partial(cheat, 3, 1),
    "on try 2, one game in five": partial(cheat, 2, 0.2),
}


def pool_of(rules, style):
    random, secrets = Random(1), candidates(rules.board)
    rounds = -(-POOL // len(secrets))
    games = (
        Game(rules, secret, tuple(style(rules, secret, random))) for secret in chain(*[secrets] * rounds)
    )
    return np.array([luck.payouts(game) for game in games])


def careers(pool, count, games):
    """After each game, the odds of each career."""
    random, odds = np.random.default_rng(1), np.zeros((len(luck.STAKES), count))
    columns = pool.T.copy()
    for played in range(games):
        odds += luck.opening_bet(played)
        odds *= columns.take(random.integers(len(pool), size=count), axis=1)
        yield odds.sum(axis=0)


def main(count=100_000, games=5_000):
    print(f"{count:,} careers of {games:,} games for each style")
    for name, (rules, style) in HONEST.items():
        highest = np.zeros(count)
        for odds in careers(pool_of(rules, style), count, games):
            np.maximum(highest, odds, out=highest)
        print(f"{name}: {(highest >= luck.FLAG_AT).sum()} flagged; {(highest >= 1000).sum()} reached 1,000")
    for name, style in CHEATS.items():
        with np.errstate(over="ignore"):
            flagged = np.array(
                [odds >= luck.FLAG_AT for odds in careers(pool_of(CHALLENGE, style), 1000, 500)]
            )
        needed = np.where(flagged.any(axis=0), flagged.argmax(axis=0) + 1, np.inf)
        print(f"cheating {name}: half are flagged within {np.median(needed):.0f} games")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
