"""Which rule of fair play a name breaks, or may break, as far as a program can tell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pegwise.server.names.contacts import contacts_in
from pegwise.server.names.insults import hides_an_insult, insults_in
from pegwise.server.names.lexicon import Finding, Lexicon, Rule, Span, listed, with_plurals
from pegwise.server.names.posing import posing_in
from pegwise.server.names.spelling import Spelling, in_ascii, spell


class HostWords(NamedTuple):
    """The host's own words, spelt plainly. They overrule everything that is built in."""

    refused: frozenset[str] = frozenset()
    allowed: frozenset[str] = frozenset()
    allowed_as_written: frozenset[str] = frozenset()


def screen(name: str, host: HostWords, *, personal: bool = True) -> Finding | None:
    """The first sure finding, or else the first doubt. A name is `personal` unless people share it."""
    readings = in_ascii(name)
    seen = sorted({readings.latin_only, readings.by_shape})
    findings = [found for text in seen for found in _findings(text, host, personal)]
    if readings.by_sound not in seen:
        # Семён only sounds like an English word. The host's words may be in any script, so they stay sure.
        hosts_words = Lexicon(with_plurals(host.refused)).words(spell(readings.by_sound))
        heard = _findings(readings.by_sound, host, personal)
        findings += [found._replace(sure=found.span in hosts_words) for found in heard]
    return max(findings, key=lambda finding: finding.sure, default=None)


def broken_rule(name: str, host: HostWords, *, personal: bool = True) -> Rule | None:
    finding = screen(name, host, personal=personal)
    return finding.rule if finding and finding.sure else None


def spells_something(code: str, host: HostWords) -> bool:
    return hides_an_insult(spell(code), host.refused)


def _findings(text: str, host: HostWords, personal: bool) -> Iterator[Finding]:
    spelling = spell(text)
    ordinary = _whole_words(spelling, listed("allowed") - host.refused)
    words = (*insults_in(spelling, host.refused), *posing_in(spelling, personal))
    present = (word for word in host.allowed if word in spelling.plain)
    allowed = [Span(*match.span()) for word in present for match in re.finditer(word, spelling.plain)]
    findings = (*contacts_in(text), *(found for found in words if not _is_within(found.span, ordinary)))
    return (found for found in findings if not _is_within(found.span, allowed))


def _whole_words(spelling: Spelling, words: frozenset[str]) -> list[Span]:
    spans = (Span(start, end) for start in spelling.edges for end in spelling.edges if start < end)
    return [span for span in spans if spelling.plain[span.start : span.end] in words]


def _is_within(span: Span, words: list[Span]) -> bool:
    """One more character may follow a word: an initial, or a digit."""
    return any(word.start <= span.start < word.end and span.end <= word.end + 1 for word in words)
