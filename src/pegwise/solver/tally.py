"""How each of many guesses splits a set of codes, in NumPy alone. Each code is one bit of a word."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.space import Codes, Space

Sizes = NDArray[np.unsignedinteger[Any]]
Bits = NDArray[np.unsignedinteger[Any]]

WORD_BITS = 64
# Twenty arrays of this size fit the processor's cache.
_BLOCK_BYTES = 48_000
_FEWEST_WORDS, _MOST_WORDS = 8, 256


def tally(space: Space, codes: Codes, guesses: Codes) -> Sizes:
    """sizes[k, g]: how many of `codes` give `guesses[g]` the kth of `space.clue_numbers`."""
    sizes = np.zeros((len(space.clue_numbers), len(guesses)), np.uint16 if len(codes) < 2**16 else np.uint32)
    clues = [(clue.exact, sum(clue)) for clue in map(space.clue, space.clue_numbers)]
    height = WORD_BITS * min(max(_BLOCK_BYTES // (8 * len(guesses)), _FEWEST_WORDS), _MOST_WORDS)
    for top in range(0, len(codes), height):
        holders, everyone = _holders(space, codes[top : top + height])
        width = _BLOCK_BYTES // everyone.nbytes
        for left in range(0, len(guesses), width):
            shared = [holders.take(trait, 1) for trait in space.traits.take(guesses[left : left + width], 1)]
            exact, found = _exactly(shared[: space.pegs], everyone), _exactly(shared[space.pegs :], everyone)
            counted = np.empty((len(clues), *shared[0].shape), np.uint8)
            for part, (exact_pegs, found_pegs) in zip(counted, clues, strict=True):
                np.bitwise_count(exact[exact_pegs] & found[found_pegs], out=part)
            sizes[:, left : left + width] += counted.sum(1, np.uint16) if len(holders) > 1 else counted[:, 0]
    return sizes


def _holders(space: Space, codes: Codes) -> tuple[Bits, Bits]:
    """holders[word, trait] has a bit set for each code with that trait; and a column with every code's."""
    bits = min(max(8, 1 << (len(codes) - 1).bit_length()), WORD_BITS)
    has = np.zeros((space.trait_count + 1, -(-len(codes) // bits) * bits), bool)
    has[space.traits.take(codes, 1), np.arange(len(codes))] = has[-1, : len(codes)] = True
    words = np.packbits(has, 1).view(f"u{bits // 8}").T
    return words[:, :-1].copy(), words[:, -1:].copy()


def _exactly(sets: list[Bits], everyone: Bits) -> list[Bits]:
    """Item n holds the codes that are in exactly n of the sets. Adds them up as binary digits do."""
    digits = [sets[0]]
    for count, carry in enumerate(sets[1:], 2):
        for place, digit in enumerate(digits):
            digits[place] = digit ^ carry
            if place + 1 < count.bit_length():
                carry = digit & carry
        if count.bit_length() > len(digits):
            digits.append(carry)
    groups = [everyone]
    for place in reversed(range(len(digits))):
        halves = []
        for value, group in enumerate(groups):
            if (2 * value + 1) << place > len(sets):
                halves.append(group)
            else:
                ones = group & digits[place]
                halves += [group ^ ones, ones]
        groups = halves
    return groups
