"""Insulting, hateful and sexual words: alone, run together with others, or made of harmless ones."""

from collections.abc import Iterator
from functools import cache

from pegwise.server.names.lexicon import (
    Finding,
    Lexicon,
    Span,
    filling,
    joined,
    lexicon,
    listed,
    whole,
    with_plurals,
)
from pegwise.server.names.spelling import Spelling

_SHORTEST_IN_A_CODE = 3


def insults_in(spelling: Spelling, refused: frozenset[str]) -> Iterator[Finding]:
    """`refused` holds the host's own words."""
    links = lexicon("links").spans(spelling)
    found = (
        *_listed_words(spelling, refused, links),
        *_inside_words(spelling),
        *_hatred(spelling, links),
        *((span, False) for span in lexicon("doubtful", plurals=True).words(spelling)),
    )
    return (Finding("offensive", span, sure) for span, sure in found)


def hides_an_insult(spelling: Spelling, refused: frozenset[str]) -> bool:
    """Anywhere at all: for a generated code, which costs nothing to replace."""
    lexicons = (_offensive(), lexicon("ambiguous", plurals=True), lexicon("stems"), Lexicon(refused))
    return any(end - start >= _SHORTEST_IN_A_CODE for each in lexicons for start, end in each.spans(spelling))


def _listed_words(
    spelling: Spelling, refused: frozenset[str], links: set[Span]
) -> Iterator[tuple[Span, bool]]:
    certain = _offensive().spans(spelling) | Lexicon(with_plurals(refused)).spans(spelling)
    ambiguous = lexicon("ambiguous", plurals=True).spans(spelling) - certain
    joiners = lexicon("joiners").spans(spelling)
    pieces = certain | ambiguous | joiners
    starts, ends = {piece.start for piece in pieces}, {piece.end for piece in pieces}
    # A link is too short to count at either end: "ma" and "con" make Mâcon.
    bridges = {link for link in links if link.start in ends and link.end in starts}
    for span in whole(joined(certain | ambiguous, joiners | bridges), spelling):
        plainly = span in ambiguous and spelling.plain[span.start : span.end] in _ambiguous_words()
        yield span, not plainly or _is_all_it_says(span, links, spelling)


def _is_all_it_says(word: Span, links: set[Span], spelling: Spelling) -> bool:
    """A number that stands apart is something more: "Pédale 63" is a cycling club."""
    breaks = spelling.gaps - {len(spelling.plain)}
    return any(breaks.isdisjoint(span) for span in filling({word}, whole(links, spelling), spelling))


def _inside_words(spelling: Spelling) -> Iterator[tuple[Span, bool]]:
    # A stem that starts inside one word and ends in the next is chance: "Julien Culet".
    for stem in lexicon("stems").spans(spelling):
        if stem.start in spelling.edges or spelling.in_one_word(*stem):
            yield stem, True
    if roots := {root for root in lexicon("roots").spans(spelling) if spelling.in_one_word(*root)}:
        companions = lexicon("companions", "joiners", plurals=True).spans(spelling)
        yield from ((span, True) for span in whole(joined(roots, companions), spelling))
        yield from ((root, False) for root in roots if not spelling.edges.isdisjoint(root))


def _hatred(spelling: Spelling, links: set[Span]) -> Iterator[tuple[Span, bool]]:
    threats = {span for span in lexicon("hostile").spans(spelling) if span.start in spelling.edges}
    # Their object may be Mondays, or a classmate.
    yield from ((threat, False) for threat in whole(threats, spelling))
    if not (peoples := lexicon("peoples").spans(spelling)):
        return
    named = joined(peoples, links)
    for phrase in _followed(threats, named):
        yield phrase, phrase.end in spelling.edges
    for words, sure in ((lexicon("hostile", "contempt"), True), (lexicon("slights"), False)):
        found = words.spans(spelling)
        yield from (
            (phrase, sure) for phrase in whole(_followed(found, named) | _followed(named, found), spelling)
        )


def _followed(first: set[Span], second: set[Span]) -> set[Span]:
    return {Span(one.start, other.end) for one in first for other in second if one.end == other.start}


@cache
def _ambiguous_words() -> frozenset[str]:
    return with_plurals(listed("ambiguous"))


@cache
def _offensive() -> Lexicon:
    words = listed("public-en", "public-fr", "offensive") - listed("dropped")
    return Lexicon(with_plurals(words) - _ambiguous_words())
