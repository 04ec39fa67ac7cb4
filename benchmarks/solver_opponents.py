"""Each computer level against all 1,296 secrets: `python benchmarks/solver_opponents.py [--rounds N]`."""

import argparse
import statistics
import sys
import time
from functools import partial
from random import Random

from pegwise.rules import Rules, score
from pegwise.solver import LEVELS, play_opponent

RANGES = {"easy": (9.8, 10), "medium": (5.5, 6.5), "hard": (4.5, 4.9), "perfect": (4.3, 4.38)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    secrets, random, met = list(Rules().board.secrets()) * parser.parse_args().rounds, Random(0), True
    for level in LEVELS:
        began = time.process_time()
        games = [play_opponent(level, Rules(), partial(score, secret), random) for secret in secrets]
        each = 1000 * (time.process_time() - began) / len(games)
        average, (low, high) = statistics.mean(map(len, games)), RANGES[level]
        cracked = statistics.mean(rows[-1].exact == 4 for rows in games)
        met &= low <= average <= high
        print(f"{level:8} {average:.2f} tries ({low} to {high}), {cracked:.1%} cracked, {each:.2f} ms a game")
    sys.exit(not met)


if __name__ == "__main__":
    main()
