"""How each of many guesses splits a set of codes, in NumPy alone."""

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.space import Codes, Space

Sizes = NDArray[np.uint16]

# A block of clues fits the processor's cache, and has few enough rows to be counted in bytes.
_BLOCK_ROWS = 255
_BLOCK_BYTES = 200_000


def tally(space: Space, codes: Codes, guesses: Codes) -> Sizes:
    """sizes[k, g]: how many of `codes` give `guesses[g]` the kth of `space.clue_numbers`."""
    sizes = np.zeros((len(space.clue_numbers), len(guesses)), np.uint16)
    traits = space.traits[codes].T.astype(np.intp)
    width = _BLOCK_BYTES // min(len(codes), _BLOCK_ROWS)
    for left in range(0, len(guesses), width):
        planes = space.planes.take(guesses[left : left + width], 1)
        for top in range(0, len(codes), _BLOCK_ROWS):
            first, *others = traits[:, top : top + _BLOCK_ROWS]
            clues = planes.take(first, 0)
            for trait in others:
                clues += planes.take(trait, 0)
            for part, clue in zip(sizes, space.clue_numbers, strict=True):
                part[left : left + width] += np.add.reduce((clues == clue).view(np.uint8), 0, np.uint8)
    return sizes
