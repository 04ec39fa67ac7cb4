"""Finds listed words in a spelling, in time that does not depend on how many are listed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pegwise.server.names.spelling import Spelling, plain

_LISTS = Path(__file__).with_name("lists")


class Span(NamedTuple):
    start: int
    end: int


@dataclass(eq=False, slots=True)
class _Node:
    letter: str = ""
    ends_word: bool = False
    children: dict[str, "_Node"] = field(default_factory=dict)


class Lexicon:
    def __init__(self, words: Iterable[str]) -> None:
        self._root = _Node()
        for word in words:
            node = self._root
            for letter in word:
                node = node.children.setdefault(letter, _Node(letter))
            node.ends_word = True

    def spans(self, spelling: Spelling) -> set[Span]:
        """Wherever a word can be read, inside other words too."""
        return {span for start in range(len(spelling.plain)) for span in self._from(start, spelling)}

    def _from(self, start: int, spelling: Spelling) -> Iterator[Span]:
        # A word may be spaced out or have its letters repeated, but both at once would refuse too many names.
        paths, spaced = {(self._root, False)}, False
        for place in range(start, len(spelling.plain)):
            spaced = spaced or (place > start and place in spelling.gaps)
            letters = spelling.readings[place]
            onward = {(node.children[c], held) for node, held in paths for c in letters if c in node.children}
            repeated = {(node, True) for node, _ in paths if node.letter and node.letter in letters}
            paths = {(node, held) for node, held in onward | repeated if not (held and spaced)}
            if not paths:
                return
            # A number on its own is a number, unless it is listed as one.
            is_number = spelling.plain[start : place + 1].isdigit()
            if any(node.ends_word and (node.letter.isdigit() or not is_number) for node, _ in paths):
                yield Span(start, place + 1)

    def words(self, spelling: Spelling) -> set[Span]:
        return whole(self.spans(spelling), spelling)


def whole(spans: Iterable[Span], spelling: Spelling) -> set[Span]:
    """Those that start and end where a word may."""
    return {span for span in spans if spelling.edges.issuperset(span)}


def joined(spans: set[Span], joiners: set[Span]) -> set[Span]:
    """These spans, and each one lengthened by any joiners and other spans that touch it."""
    ends_from, starts_to = defaultdict(list), defaultdict(list)
    for start, end in spans | joiners:
        ends_from[start].append(end)
        starts_to[end].append(start)
    found, fresh = set(spans), spans
    while fresh:
        before = {Span(earlier, end) for start, end in fresh for earlier in starts_to[start]}
        after = {Span(start, later) for start, end in fresh for later in ends_from[end]}
        fresh = (before | after) - found
        found |= fresh
    return found


def filling(spans: set[Span], others: set[Span], spelling: Spelling) -> set[Span]:
    """These spans, extended by touching `others`, if they cover the whole name but for outer digits."""
    return {
        Span(start, end)
        for start, end in joined(spans, others)
        if not (spelling.plain[:start] + spelling.plain[end:]).strip("0123456789")
    }


def with_plurals(words: Iterable[str]) -> frozenset[str]:
    return frozenset(
        form for word in words for form in (word, f"{word}s" if len(word) > 2 and word.isalpha() else word)
    )


@cache
def lexicon(*names: str, plurals: bool = False) -> Lexicon:
    return Lexicon(with_plurals(listed(*names)) if plurals else listed(*names))


@cache
def listed(*names: str) -> frozenset[str]:
    """The words of these files of `lists/`, where commas and line ends part them."""
    lines = (line for name in names for line in (_LISTS / f"{name}.txt").read_text("utf-8").splitlines())
    entries = (entry for line in lines if not line.startswith("#") for entry in line.split(","))
    return frozenset(filter(None, map(plain, entries)))


Rule = Literal["offensive", "staff", "reserved", "email", "link", "phone", "address"]


class Finding(NamedTuple):
    """A part of a name that breaks a rule, or that may."""

    rule: Rule
    span: Span
    sure: bool
