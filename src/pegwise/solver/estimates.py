"""How many tries good play is likely to need."""

import math


def likely_tries(size: float) -> float:
    """About how many tries, in total, for this many codes. Exact for one and two."""
    return 2 * size - 1 + 0.4 * size * math.log1p(max(size - 2, 0) / 9)
