"""`symmetry.unlike_guesses`, one guess at a time. A map of colours is a word with four bits per colour."""

from math import factorial
from typing import Any

from pegwise.rules.board import MAX_COLOURS, MAX_PEGS
from pegwise.solver.search.jit import inner
from pegwise.solver.search.vectors import popcount
from pegwise.solver.search.workspace import Tables
from pegwise.solver.space import Codes

_OPEN = 15
_ALL_OPEN = (1 << 4 * MAX_COLOURS) - 1
_EVERY_COLOUR = (1 << MAX_COLOURS) - 1
# After the map, a symmetry holds the set of unplayed colours, then the index of its order of places.
_UNPLAYED_SHIFT, _ORDER_SHIFT = 4 * MAX_COLOURS, 5 * MAX_COLOURS
# After the symmetries come the absent colours, where guesses are distinct; then whether two colours are
# interchangeable, as deep in a search they seldom are.
_ABSENT, _RECOLOURS, MOST_SYMMETRIES = range(factorial(MAX_PEGS), factorial(MAX_PEGS) + 3)


@inner
def free_colours(tables: Tables, codes: Codes, played: Codes) -> tuple[int, int]:
    """The colours that no code has, and those of the others that no guess has had, as bits."""
    present = seen = 0
    for code in codes:
        present |= tables.marks[code, 1]
    for guess in played:
        seen |= tables.marks[guess, 1]
    every = (1 << tables.colours) - 1
    return ~present & every, present & ~seen & every


@inner
def is_mix_of_twins(tables: Tables, mix: int, absent: int, unplayed: int) -> bool:
    """Whether it skips one of some interchangeable colours, so each of its guesses has a lower twin."""
    colours = tables.mix_colours[mix]
    spare = absent & ~colours if tables.distinct else absent & absent - 1
    skipped = unplayed & ~colours
    # `bits & -bits` is the lowest of the bits, so negating it gives that one and all above.
    return bool(colours & (absent & -(spare & -spare) | unplayed & -(skipped & -skipped)))


@inner
def find_symmetries(tables: Tables, played: Codes, absent: int, unplayed: int, symmetries: Any) -> int:
    """Lists the relabellings that leave the position as it is, and returns their number."""
    pegs, digits = tables.pegs, tables.digits
    merged, stand_in = 0, -1
    start = _ALL_OPEN
    for colour in range(tables.colours):
        if not absent >> colour & 1:
            merged |= colour << 4 * colour
        else:
            stand_in = colour if stand_in < 0 else stand_in
            merged |= stand_in << 4 * colour
            start ^= (_OPEN ^ stand_in) << 4 * colour
    symmetries[_ABSENT] = absent if tables.distinct else 0
    symmetries[_RECOLOURS] = popcount(absent) > 1 or popcount(unplayed) > 1

    count = 0
    for order in range(len(tables.orders)):
        colours, taken, fits = start, 0 if stand_in < 0 else 1 << stand_in, True
        for guess in played:
            for place in range(pegs):
                source = 4 * digits[guess, tables.orders[order, place]]
                target = merged >> 4 * digits[guess, place] & 15
                if colours >> source & 15 == _OPEN and not taken >> target & 1:
                    colours ^= (_OPEN ^ target) << source
                    taken |= 1 << target
                if colours >> source & 15 != target:
                    fits = False
                    break
            if not fits:
                break
        if fits:
            symmetries[count] = colours | unplayed << _UNPLAYED_SHIFT | order << _ORDER_SHIFT
            count += 1
    return count


@inner
def has_lower_twin(tables: Tables, guess: int, symmetries: Any, count: int) -> bool:
    # The first symmetry moves no peg, so it can only recolour.
    index, absent = 1 - symmetries[_RECOLOURS], symmetries[_ABSENT]
    while index < count and not _is_lowered(tables, guess, symmetries[index], absent):
        index += 1
    return bool(index < count)


@inner
def _is_lowered(tables: Tables, guess: int, symmetry: int, absent: int) -> bool:
    colours, unplayed, order = symmetry, symmetry >> _UNPLAYED_SHIFT & _EVERY_COLOUR, symmetry >> _ORDER_SHIFT
    spare = absent
    for place in range(tables.pegs):
        source = 4 * tables.digits[guess, tables.orders[order, place]]
        if colours >> source & 15 == _OPEN:
            colours ^= (_OPEN ^ popcount((unplayed & -unplayed) - 1)) << source
            unplayed &= unplayed - 1
        colour = colours >> source & 15
        if absent >> colour & 1:
            colour = popcount((spare & -spare) - 1)
            spare &= spare - 1
        difference: int = colour - tables.digits[guess, place]
        if difference:
            return difference < 0
    return False
