"""Advice and reviews in NumPy alone: `python benchmarks/solver_latency.py [--games N]`.

Times are CPU times. Games are played in several weak ways, against secrets that are random or that dodge,
so that many codes stay while the symmetry of the position is lost.
"""

import argparse
import resource
import statistics
import sys
import time
from random import Random

from pegwise.rules import Board, Row, score
from pegwise.rules.code import DIGITS
from pegwise.solver import MAX_ROWS, advise, candidates, conflict, review, split

# Milliseconds allowed for one advice, and for one review.
TARGETS = {Board(4, 6): (10, 100), Board(5, 8): (300, 1000), Board(5, 8, False): (300, 1000)}
MEGABYTES = 200


def any_code(board, random):
    return "".join(random.choices(DIGITS[: board.colours], k=board.pegs))


def nearly_one_colour(board, random):
    first, second = any_code(board, random)[:2]
    return "".join(random.sample(first * (board.pegs - 1) + second, board.pegs))


def two_colours(board, random):
    return "".join(random.choices(any_code(board, random)[:2], k=board.pegs))


def three_lowest_colours(board, random):
    return "".join(random.choices("123", weights=(8, 2, 1), k=board.pegs))


def games(board, count, random):
    if board == Board(5, 8):
        # The costliest position that hill-climbing found: 1,710 codes left, and no symmetry.
        rows = [("64373", 0, 2), ("84812", 0, 2)]
        yield candidates(board, rows)[0], [code for code, *_ in rows] + ["11111"] * (MAX_ROWS - 2)
    for number in range(count):
        style = (any_code, nearly_one_colour, two_colours, three_lowest_colours)[number % 4]
        guesses = [style(board, random) for _ in range(MAX_ROWS)]
        rows = []
        for guess in guesses if number // 4 % 2 else ():
            parts = split(board, rows, guess)
            rows.append(Row(guess, *max(parts, key=lambda clue: len(parts[clue]))))
        secret = random.choice(candidates(board, rows))
        yield secret, [guess for guess in guesses if guess != secret]


def milliseconds(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    count, random, met = parser.parse_args().games, Random(0), True
    for board, (advice_target, review_target) in TARGETS.items():
        times = {"advice": [], "conflict": [], "review": []}
        for secret, guesses in games(board, count, random):
            rows = [Row(guess, *score(secret, guess)) for guess in guesses]
            times["advice"] += (
                milliseconds(advise, board, rows[:played]) for played in (0, 1, 2, 3, 4, 6, 29)
            )
            times["review"].append(milliseconds(review, board, secret, guesses))
            mixed = [
                Row(g, *score(any_code(board, random), g)) if random.random() < 0.1 else row
                for g, row in zip(guesses, rows, strict=True)
            ]
            times["conflict"].append(milliseconds(conflict, board, mixed))
        print(board)
        for name, taken in times.items():
            target = review_target if name == "review" else advice_target
            met &= max(taken) <= target
            median = statistics.median(taken)
            print(f"  {name:9} median {median:6.1f} ms, worst {max(taken):6.1f}, target {target}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"peak memory {peak:.0f} MB, target {MEGABYTES}; Numba imported: {'numba' in sys.modules}")
    sys.exit(not met or peak > MEGABYTES or "numba" in sys.modules)


if __name__ == "__main__":
    main()
