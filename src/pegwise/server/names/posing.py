"""Names that pose as the people who run the game, or as what it calls its guests and its computer."""

from collections.abc import Iterator

from pegwise.server.names.lexicon import Finding, Lexicon, Span, filling, joined, lexicon, whole
from pegwise.server.names.spelling import Spelling

_GAME = Lexicon(["pegwise"])


def posing_in(spelling: Spelling, personal: bool) -> Iterator[Finding]:
    """A group may be a school's admin office or its maths support. A person named so claims the role."""
    for span in filling(lexicon("reserved").spans(spelling), set(), spelling):
        yield Finding("reserved", span, True)
    for span, sure in (*_titles(spelling, personal), *_roles(spelling, personal)):
        yield Finding("staff", span, sure)


def _titles(spelling: Spelling, personal: bool) -> Iterator[tuple[Span, bool]]:
    for title in lexicon("staff-titles", plurals=True).spans(spelling):
        at_an_end = spelling.in_one_word(*title) and not spelling.edges.isdisjoint(title)
        if at_an_end or spelling.edges.issuperset(title):
            yield title, personal or not _stands_apart(title, spelling)


def _stands_apart(title: Span, spelling: Spelling) -> bool:
    """As a word of its own, in the singular or the plural."""
    end = title.end + (spelling.plain[title.end : title.end + 1] == "s" and title.end not in spelling.gaps)
    return title.start in {0, *spelling.gaps} and end in spelling.gaps


def _roles(spelling: Spelling, personal: bool) -> Iterator[tuple[Span, bool]]:
    game, team = _GAME.spans(spelling), lexicon("staff-team", plurals=True).spans(spelling)
    roles = lexicon("staff-roles", plurals=True).spans(spelling)
    powers = lexicon("staff-titles", "staff-powers", plurals=True).spans(spelling)
    # Nothing but the words of staff: "Mod Team", "Pegwise Help", "Support".
    others = roles | team | lexicon("links").words(spelling)
    yield from ((span, True) for span in filling(game | powers, others, spelling))
    yield from ((span, personal) for span in filling(roles, others, spelling))
    # The same words among others: "Pegwise Team Leeds", "Mod Sarah".
    yield from ((span, personal) for span in whole(joined(game, roles | powers | team) - game, spelling))
    if personal:
        yield from ((span, False) for span in whole(roles | powers, spelling))
