"""Places and colours that no guess has told apart are interchangeable."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from pegwise.rules.code import DIGITS
from pegwise.solver.space import Bytes, Codes, Space


class Relabelling(NamedTuple):
    """Takes the peg at `places[i]` to place i, and recolours it. `colours` may leave some colours open."""

    places: tuple[int, ...]
    colours: dict[str, str]

    def apply(self, code: str, palette: str) -> str:
        """The relabelled code. Open colours take the lowest colours of `palette` that are still free."""
        recoloured = self.recoloured(code, palette)
        return "".join(recoloured[place] for place in self.places)

    def recoloured(self, code: str, palette: str) -> str:
        colours = dict(self.colours)
        free = (colour for colour in palette if colour not in self.colours.values())
        colours.update(zip(sorted(set(code) - set(colours), key=DIGITS.index), free, strict=False))
        return "".join(colours[peg] for peg in code)


def all_relabellings(pegs: int) -> list[Relabelling]:
    """One for each order of the places, the unchanged order first, with every colour open."""
    return [Relabelling(places, {}) for places in permutations(range(pegs))]


def matching(relabellings: Iterable[Relabelling], source: str, target: str) -> Iterator[Relabelling]:
    """Those that can take `source` to `target`, with the colours that this settles."""
    for places, settled in relabellings:
        colours = dict(settled)
        fits = all(colours.setdefault(source[p], peg) == peg for p, peg in zip(places, target, strict=True))
        if fits and len(set(colours.values())) == len(colours):
            yield Relabelling(places, colours)


def unlike_guesses(space: Space, codes: Codes, played: Sequence[int], shown: Sequence[int] = ()) -> Codes:
    """The guesses worth comparing when `played`, and hints at the places `shown`, have left `codes`.

    Each guess left out splits the codes just as some lower guess does, so the lowest of the best is kept.
    """
    absent = space.absent_from(codes)
    merged = [absent[0] if colour in absent else colour for colour in range(space.colours)]
    hinted = {str(colour): str(colour) for colour in space.digits[list(shown), codes[0]]}
    relabellings = [
        Relabelling(places, hinted)
        for places in permutations(range(space.pegs))
        if all(places[place] == place for place in shown)
    ]
    for guess in played:
        text = "".join(str(merged[digit]) for digit in space.digits[:, guess])
        relabellings = list(matching(relabellings, text, text))

    # Unplayed colours must first appear in order, and one absent colour stands for them all, unless a guess
    # may not repeat it.
    unplayed = [c for c in range(space.colours) if c not in absent and str(c) not in relabellings[0].colours]
    spare = absent[space.pegs if space.distinct else 1 :]
    guesses = codes if space.consistent else space.codes[~space.counts[spare].any(0)]
    for places, colours in relabellings:
        recolour = np.array([int(colours.get(str(c), c)) for c in merged], np.uint8)
        if absent and recolour[absent[0]] != absent[0]:
            continue
        images = recolour.take(space.digits.take(guesses, 1)[list(places)])
        if len(unplayed) > 1:
            images = _in_order_of_appearance(images, unplayed)
        if space.distinct and len(absent) > 1:
            stands_in = images == absent[0]
            np.copyto(
                images, np.array([0, *absent], np.uint8)[stands_in.cumsum(0, np.uint8)], where=stands_in
            )
        guesses = guesses[space.numerals_of(images) >= space.numerals.take(guesses)]
    return guesses


def _in_order_of_appearance(digits: Bytes, colours: list[int]) -> Bytes:
    """Renames `colours` in each code so that the lowest appears first, then the next, and so on."""
    renamed = digits.copy()
    names = np.array([*colours, 0], np.uint8)
    is_open = np.zeros(len(DIGITS), bool)
    is_open[colours] = True
    seen = np.zeros(digits.shape[1], np.uint8)
    for place, digit in enumerate(digits):
        new = is_open.take(digit)
        for earlier in range(place):
            same = digits[earlier] == digit
            np.copyto(renamed[place], renamed[earlier], where=same)
            new &= ~same
        np.copyto(renamed[place], names.take(seen), where=new)
        seen += new
    return renamed
