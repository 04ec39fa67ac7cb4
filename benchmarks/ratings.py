"""How well ratings rank players of known strength, and whether their mean drifts.

    python -m benchmarks.ratings [--players 1000] [--seeds 3] [--compare]

Games are really played, races are judged by the rules, rivals are paired within the queue's reach, and
ratings move by the server's formula. `--compare` tries other parameters too. The exit status is 1 if a target
is missed.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, median, pstdev

import numpy as np

from pegwise.rules import MODES
from pegwise.rules.race import Run, race_outcome, reach
from pegwise.server.rankings.ratings import formula
from pegwise.server.rankings.ratings.formula import START, TUNING, Strength, Tuning
from pegwise.solver.opponents import _eliminate
from pegwise.solver.space import space_of

RULES = MODES["race"].rules
RACE_SECONDS = 240
# The chance of overlooking each earlier row, at each turn. The Hard computer's is 0.015, and Medium's 0.38.
CARES = [step / 20 for step in range(13)]
SECONDS_A_ROW = (10, 30)
GAMES_A_SECRET = 3
TRIAL_RACES = 1000
CHECKS = (10, 30, 100)
# Well under what is measured, so that only a broken formula misses them.
LEAST_CORRELATION = {10: 0.55, 30: 0.75, 100: 0.88}
MOST_DRIFT = 5
OTHER_TUNINGS = [
    Tuning(500, 250, 5),
    Tuning(200, 120, 5),
    Tuning(60, 120, 5),
    Tuning(120, 120, 1),
    Tuning(120, 120, 12),
]
SCORES = {"won": 1, "draw": 0.5, "lost": 0}


@dataclass
class Racer:
    # By secret, the tries of some games that were played with this racer's care.
    games: list[list[int]]
    seconds_a_row: float
    strength: Strength = field(default_factory=Strength)

    def run(self, secret: int, random: Random) -> Run:
        tries = random.choice(self.games[secret])
        seconds = tries * self.seconds_a_row * random.lognormvariate(0, 0.25)
        cracked = tries <= RULES.attempts and seconds <= RACE_SECONDS
        return Run("won" if cracked else "lost", tries, round(seconds * 1000))


def play_games(overlook: float) -> list[list[int]]:
    space, random = space_of(RULES.board), Random(1)

    def tries_for(clues: np.ndarray, secret: int) -> int:
        player = _eliminate(space, random, overlook)
        guess, tries = next(player), 1
        while guess != secret and tries <= RULES.attempts:
            guess, tries = player.send(int(clues[guess])), tries + 1
        return tries

    # A clue is the same whichever of two codes is the secret.
    return [
        [tries_for(clues, secret) for _ in range(GAMES_A_SECRET)]
        for secret in space.secrets
        for clues in [space.clues(secret, space.secrets)]
    ]


def race(one: Racer, other: Racer, random: Random) -> str:
    secret = random.randrange(len(one.games))
    return race_outcome(one.run(secret, random), other.run(secret, random))


def pairs(racers: list[Racer], random: Random) -> Iterator[tuple[Racer, Racer]]:
    """Everyone asks once, in any order, one a second, and gets the nearest rating within reach."""
    coming, waiting, now = random.sample(racers, len(racers)), [], 0
    while coming or len(waiting) > 1:
        now += 1
        if coming:
            waiting.append((now, coming.pop()))
        gaps = [
            (gap, first, second)
            for first, (since, one) in enumerate(waiting)
            for second, (_, other) in enumerate(waiting[first + 1 :], first + 1)
            if (gap := abs(one.strength.rating - other.strength.rating)) <= reach(now - since)
        ]
        if gaps:
            _, first, second = min(gaps)
            yield waiting.pop(second)[1], waiting.pop(first)[1]


def rank_correlation(ones: list[float], others: list[float]) -> float:
    """Spearman's. Equal values share the mean of their ranks."""

    def ranks(values: list[float]) -> np.ndarray:
        ordered = np.sort(values)
        return np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")

    return float(np.corrcoef(ranks(ones), ranks(others))[0, 1])


class Population:
    def __init__(self, games: list[list[list[int]]], size: int, seed: int) -> None:
        self.games, self.seed, random = games, seed, Random(seed)
        self.racers = [self.newcomer(random) for _ in range(size)]
        # The truth: each one's share of wins against anyone, over races that no rating sees.
        self.shares = [
            fmean(SCORES[race(racer, random.choice(self.racers), random)] for _ in range(TRIAL_RACES))
            for racer in self.racers
        ]

    def newcomer(self, random: Random) -> Racer:
        return Racer(random.choice(self.games), random.uniform(*SECONDS_A_ROW))

    def careers(self, tuning: Tuning, leaving: float = 0) -> Iterator[tuple[int, list[Racer], list[int]]]:
        """After each round: its number, the racers, and its changes. The share `leaving` is replaced."""
        random, start = Random(self.seed), Strength(doubt=tuning.start_doubt * 100)
        racers = [Racer(each.games, each.seconds_a_row, start) for each in self.racers]
        for number in range(1, CHECKS[-1] + 1):
            changes = []
            for one, other in pairs(racers, random):
                before = one.strength.rating
                outcome = race(one, other, random)
                one.strength, other.strength = formula.after_race(
                    one.strength, other.strength, outcome, tuning
                )
                changes.append(abs(one.strength.rating - before))
            yield number, racers, changes
            for place in random.sample(range(len(racers)), round(leaving * len(racers))):
                racers[place] = self.newcomer(random)
                racers[place].strength = start


def report(populations: list[Population], tuning: Tuning) -> bool:
    figures = defaultdict(list)
    for population in populations:
        for number, racers, changes in population.careers(tuning):
            if number in (1, *CHECKS):
                ratings = [racer.strength.rating for racer in racers]
                correlation = rank_correlation(ratings, population.shares)
                figures[number].append(
                    (correlation, fmean(ratings) - START, pstdev(ratings), median(changes))
                )
    print(f"\n{tuning}\nraces  rank correlation (range)  worst drift  spread  median change")
    met = True
    for number, runs in figures.items():
        correlations, drifts, spreads, changes = zip(*runs, strict=True)
        drift = max(drifts, key=abs)
        print(
            f"{number:>5}  {fmean(correlations):.2f} ({min(correlations):.2f} to {max(correlations):.2f})"
            f"{drift:>+18.1f}{fmean(spreads):>8.0f}{fmean(changes):>15.0f}"
        )
        met &= abs(drift) <= MOST_DRIFT and min(correlations) >= LEAST_CORRELATION.get(number, 0)
    return met


def report_turnover(population: Population) -> bool:
    """Newcomers move more than their rivals do, so here the sum of the ratings is free to change."""
    means = [
        fmean(racer.strength.rating for racer in racers)
        for _, racers, _ in population.careers(TUNING, leaving=0.03)
    ]
    print(f"\nWith 3% replaced after each race, the mean stays from {min(means):.1f} to {max(means):.1f}")
    return max(abs(mean - START) for mean in means) <= 2 * MOST_DRIFT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--compare", action="store_true")
    options = parser.parse_args()
    games = [play_games(overlook) for overlook in CARES]
    populations = [Population(games, options.players, seed) for seed in range(1, options.seeds + 1)]
    low, high = np.percentile([population.shares for population in populations], [5, 95])
    print(
        f"{options.players:,} players; nine in ten win from {low:.0%} to {high:.0%} of races against anyone"
    )
    met = report(populations, TUNING) & report_turnover(populations[0])
    for tuning in OTHER_TUNINGS if options.compare else []:
        report(populations[:1], tuning)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
