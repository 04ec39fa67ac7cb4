"""Which rule of fair play a name breaks, as far as a program can tell."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from pegwise.server.words.contacts import Contact, contact_in
from pegwise.server.words.lexicon import Lexicon, Span, listed
from pegwise.server.words.spelling import Spelling, in_ascii, spell

Rule = Literal["offensive", "staff"] | Contact

_SHORTEST_IN_A_CODE = 3


class HostWords(NamedTuple):
    """The host's own words, spelt plainly. They overrule the built-in lists."""

    refused: frozenset[str] = frozenset()
    allowed: frozenset[str] = frozenset()


def broken_rule(name: str, host: HostWords) -> Rule | None:
    for text in sorted(in_ascii(name)):
        if rule := contact_in(text) or _word_rule(spell(text), host):
            return rule
    return None


def spells_something(code: str, host: HostWords) -> bool:
    """Whether an offensive word can be read anywhere in a generated code, which costs nothing to replace."""
    spelling = spell(code)
    lexicons = (_offensive(), _lexicon("stems"), Lexicon(host.refused))
    return any(end - start >= _SHORTEST_IN_A_CODE for each in lexicons for start, end in each.spans(spelling))


def _word_rule(spelling: Spelling, host: HostWords) -> Rule | None:
    joiners = _lexicon("joiners").spans(spelling)
    allowed = _plain_spans(spelling, (listed("allowed") - host.refused) | host.allowed)

    def whole_words(spans: set[Span]) -> set[Span]:
        return {span for span in _joined(spans, joiners) if spelling.edges.issuperset(span)}

    def any_unexcused(spans: Iterable[Span]) -> bool:
        return any(not any(_covers(word, span) for word in allowed) for span in spans)

    words = _offensive().spans(spelling) | Lexicon(_with_plurals(host.refused)).spans(spelling)
    # A stem that starts inside one word and ends in the next is chance: "Julien Culet".
    stems = {
        Span(start, end)
        for start, end in _lexicon("stems").spans(spelling)
        if start in spelling.edges or spelling.gaps.isdisjoint(range(start + 1, end))
    }
    if any_unexcused(whole_words(words) | stems):
        return "offensive"
    everything = Span(0, len(spelling.plain.rstrip("0123456789")))
    reserved = {
        span for span in _lexicon("reserved").spans(spelling) if span.start == 0 and span >= everything
    }
    return "staff" if any_unexcused(whole_words(_staff().spans(spelling)) | reserved) else None


def _joined(spans: set[Span], joiners: set[Span]) -> set[Span]:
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


def _plain_spans(spelling: Spelling, words: frozenset[str]) -> list[Span]:
    spans = (Span(start, end) for start in spelling.edges for end in spelling.edges if start < end)
    return [span for span in spans if spelling.plain[span.start : span.end] in words]


def _covers(word: Span, span: Span) -> bool:
    """One more character may follow an allowed word: an initial, or a digit."""
    return word.start <= span.start < word.end and span.end <= word.end + 1


def _with_plurals(words: frozenset[str]) -> set[str]:
    return {*words, *(f"{word}s" for word in words if len(word) > 2 and word.isalpha())}


@cache
def _offensive() -> Lexicon:
    return Lexicon(_with_plurals(listed("public-en", "public-fr", "offensive") - listed("dropped")))


@cache
def _staff() -> Lexicon:
    return Lexicon(_with_plurals(listed("staff")))


@cache
def _lexicon(name: str) -> Lexicon:
    return Lexicon(listed(name))
