"""Places and colours that no guess has told apart are interchangeable."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from pegwise.solver.space import Bytes, Codes, Space


class Relabelling(NamedTuple):
    """Takes the peg at `places[i]` to place i, and recolours it. `colours` may leave some colours open."""

    places: tuple[int, ...]
    colours: dict[str, str]

    def apply(self, code: str, palette: str) -> str:
        """The relabelled code. Open colours take the lowest colours of `palette` that are still free."""
        colours = dict(self.colours)
        free = (colour for colour in palette if colour not in self.colours.values())
        colours.update(zip(sorted(set(code) - set(colours)), free, strict=False))
        return "".join(colours[code[place]] for place in self.places)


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


def distinct_guesses(space: Space, codes: Codes, played: Sequence[int], shown: Sequence[int] = ()) -> Codes:
    """The guesses worth comparing when `played`, and hints at the places `shown`, have left `codes`.

    Each guess left out splits the codes just as some lower guess does, so the lowest of the best is kept.
    """
    absent = np.flatnonzero(space.counts.take(codes, 1).max(1) == 0).tolist()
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

    # Unplayed colours must first appear in order, and one absent colour stands for them all.
    unplayed = [c for c in range(space.colours) if c not in absent and str(c) not in relabellings[0].colours]
    guesses = space.codes[~space.counts[absent[1:]].any(0)]
    for places, colours in relabellings:
        recolour = np.array([int(colours.get(str(c), c)) for c in merged], np.uint8)
        if absent and recolour[absent[0]] != absent[0]:
            continue
        images = recolour.take(space.digits[list(places)].take(guesses, 1))
        numbers = np.zeros(len(guesses), np.int32)
        for place in _in_order_of_appearance(images, unplayed) if len(unplayed) > 1 else images:
            numbers = numbers * space.colours + place
        guesses = guesses[numbers >= guesses]
    return guesses


def _in_order_of_appearance(digits: Bytes, colours: list[int]) -> Bytes:
    """Renames `colours` in each code so that the lowest appears first, then the next, and so on."""
    renamed = digits.copy()
    names = np.array([*colours, 0], np.uint8)
    is_open = np.zeros(colours[-1] + 8, bool)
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
