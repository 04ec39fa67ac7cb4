"""Whole processes, side by side: `python benchmarks/solver_processes.py [--peer PATH] [--runs N]`.

The peer is `mmstrat`, from widmaN/mastermind-strategy. Without it, Pegwise's own times are still shown.
Use an idle machine: on a busy one, the peer's two-threaded search slows down out of all proportion.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time

PEGWISE = [sys.executable, "-m", "pegwise"]
# Our options, the peer's, and the total that must come out, and the share of the peer's time allowed.
RACES = [
    ("--pegs 5 --colours 8 --method entropy", "-r lg -s entropy -mt 2", 179_863, 0.5),
    ("--pegs 4 --colours 7 --method optimal", "-r p4c7r -s optimal -mt 2", 11_228, 0.5),
    ("--colours 10 --no-repeats --guesses distinct --method optimal", "-r bc -s optimal -mt 2", 26_274, 0.04),
    ("--colours 9 --method optimal", None, 34_666, None),
    ("--colours 10 --method optimal --seconds 600", None, 55_632, None),
    ("--pegs 6 --colours 4 --method optimal", None, 17_281, None),
    ("--pegs 5 --method optimal --seconds 600", None, 36_721, None),
]


def seconds(command):
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def race(name, ours, theirs, runs, target):
    """Alternates the two commands, so that any load on the machine falls on both."""
    pairs = [(seconds(ours), seconds(theirs) if theirs else 0) for _ in range(runs)]
    mine, other = map(statistics.median, zip(*pairs, strict=True))
    comparison = f" against {other:.3f} s: ratio {mine / other:.3f}, target {target}" if theirs else ""
    print(f"{name}: {mine:.3f} s{comparison}", flush=True)
    return not theirs or mine <= target * other


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PATH", help="the mmstrat program")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    numpy = [sys.executable, "-c", "import numpy"]
    met = race("solve 1122=1,0", [*PEGWISE, "solve", "1122=1,0"], numpy, 7 * options.runs, 2)
    for ours, theirs, total, target in RACES:
        command = [*PEGWISE, "strategy", "--json", *ours.split()]
        # This untimed run also fills Numba's cache.
        answer = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        print(answer)
        met &= answer["total"] == total and answer.get("proven", True)
        peer = options.peer and theirs and [options.peer, "-S", *theirs.split()]
        met &= race(f"strategy {ours}", command, peer, options.runs, target)
    sys.exit(not met)


if __name__ == "__main__":
    main()
