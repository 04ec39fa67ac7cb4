"""Advice on 6 × 10 in NumPy alone: `python -m benchmarks.solver_giant [--secrets N] [--games N]`.

It follows the advice against seeded secrets, then asks for it in games that are played badly on purpose,
where many codes stay and no symmetry does. Times are CPU times.
"""

import argparse
import resource
import statistics
import sys
import time
from random import Random

from benchmarks.solver_latency import games, milliseconds
from pegwise.rules import PRESETS, Row, score
from pegwise.rules.code import DIGITS
from pegwise.solver import advise, review

BOARD = PRESETS["giant"]
MILLISECONDS, AVERAGE, MEGABYTES = 600, 6.65, 300


def follow(count):
    """The tries for each secret, and the time of each advice. A position that comes again is asked once."""
    random, advised, taken, tries = Random(0), {}, [], []
    for _ in range(count):
        secret, rows = "".join(random.choices(DIGITS, k=BOARD.pegs)), ()
        while not rows or rows[-1].code != secret:
            if rows not in advised:
                began = time.process_time()
                advised[rows] = advise(BOARD, rows).next
                taken.append(1000 * (time.process_time() - began))
            rows += (Row(advised[rows], *score(secret, advised[rows])),)
        tries.append(len(rows))
    return tries, taken


def show(name, taken):
    print(
        f"{name}: {len(taken):,} times, median {statistics.median(taken):.0f} ms, worst {max(taken):.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--secrets", type=int, default=2000)
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    tries, followed = follow(options.secrets)
    average, error = statistics.fmean(tries), statistics.stdev(tries) / len(tries) ** 0.5
    print(f"{average:.3f} ± {error:.3f} tries, {max(tries)} at worst; target {AVERAGE}")
    show("advice, when followed", followed)
    strayed, reviews = [], []
    for secret, guesses in games(BOARD, options.games, Random(0)):
        rows = [Row(guess, *score(secret, guess)) for guess in guesses]
        strayed += (milliseconds(advise, BOARD, rows[:played]) for played in (1, 2, 3, 4, 5, 6, 8, 12, 29))
        reviews.append(milliseconds(review, BOARD, secret, guesses))
    show(f"advice, in bad games (target {MILLISECONDS} ms)", strayed)
    show("review of 30 bad rows", reviews)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"peak memory {peak:.0f} MB, target {MEGABYTES}; Numba imported: {'numba' in sys.modules}")
    met = average <= AVERAGE and max(followed + strayed) <= MILLISECONDS and peak <= MEGABYTES
    sys.exit(not met or "numba" in sys.modules)


if __name__ == "__main__":
    main()
