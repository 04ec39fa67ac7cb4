"""What is certain about the secret, as facts that a page can put into words."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import and_
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from pegwise.solver.space import Codes, Space, as_bits

Kind = Literal["at", "absent", "exactly", "at_least", "at_most", "not_at"]


class Deduction(NamedTuple):
    """A fact about one colour. `at` and `not_at` have a `place`; the counting kinds have a `pegs` count.

    Colours and places are counted from 1; the colour written 0 is 10.
    """

    kind: Kind
    colour: int
    place: int | None = None
    pegs: int | None = None


def new_deductions(
    space: Space, before: Codes, after: Codes, hinted: Iterable[Deduction] = ()
) -> tuple[Deduction, ...]:
    """What is certain of `after`, and was neither certain of `before` nor `hinted`; the most telling first.

    A fact is only left out where a reader would see at a glance that it follows from the rest.
    """
    known = [*_certain(space, before), *hinted]
    new = [fact for fact in _certain(space, after) if fact not in known]
    every_secret = (1 << len(space.secrets)) - 1
    for fact in new[::-1]:
        if fact.kind in ("at", "absent"):
            continue
        grounds = (_secrets_where(space, other) for other in known + new if _may_imply(other, fact))
        if not reduce(and_, grounds, every_secret) & ~_secrets_where(space, fact):
            new.remove(fact)
    return tuple(new)


def _may_imply(other: Deduction, fact: Deduction) -> bool:
    """An upper bound says little: it stands in for nothing, and anything can stand in for it.

    Other facts give way only to what is said of their own colour, and to known places.
    """
    if other == fact or other.kind == "at_most":
        return False
    return fact.kind == "at_most" or other.kind == "at" or other.colour == fact.colour


def _certain(space: Space, codes: Codes) -> list[Deduction]:
    facts = []
    digits, counts = space.digits.take(codes, 1), space.counts.take(codes, 1)
    for colour, (least, most) in enumerate(
        zip(counts.min(1).tolist(), counts.max(1).tolist(), strict=True), 1
    ):
        if most == 0:
            facts.append(Deduction("absent", colour))
            continue
        if least == most:
            facts.append(Deduction("exactly", colour, pegs=least))
        if 0 < least < most:
            facts.append(Deduction("at_least", colour, pegs=least))
        if least < most < space.pegs:
            facts.append(Deduction("at_most", colour, pegs=most))
        for place, held in enumerate(map(np.count_nonzero, digits == colour - 1), 1):
            if held in (0, len(codes)):
                facts.append(Deduction("at" if held else "not_at", colour, place))
    return sorted(facts, key=lambda fact: (get_args(Kind).index(fact.kind), fact.place or 0))


@lru_cache(maxsize=256)
def _secrets_where(space: Space, fact: Deduction) -> int:
    """One bit for each secret of the board, set where the fact holds."""
    holds: NDArray[np.bool_]
    if fact.place is not None:
        holds = (space.digits[fact.place - 1] == fact.colour - 1) == (fact.kind == "at")
    else:
        count, pegs = space.counts[fact.colour - 1], fact.pegs or 0
        holds = {"at_least": count >= pegs, "at_most": count <= pegs}.get(fact.kind, count == pegs)
    return as_bits(holds if space.board.repeats else holds[space.secrets])
