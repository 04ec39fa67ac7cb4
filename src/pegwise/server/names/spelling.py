"""Reads a name as a person would, through case, accents, digits, spacing and look-alike letters."""

import re
import unicodedata
from typing import NamedTuple

from anyascii import anyascii

# Cyrillic and Greek letters by their shape. `anyascii` gives their sound, which is read too.
_BY_SHAPE = str.maketrans(
    "АВЕКМНОРСТУХІЅЈавекмнорстухіѕјпиьԁɡΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεηικνορτυχςϲ",
    "ABEKMHOPCTYXISJabekmhopctyxisjnubdgABEZHIKMNOPTYXabenikvoptuxcc",
)
_STANDS_FOR = {
    **{"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "6": "g", "7": "t", "8": "b", "9": "g"},
    **{"I": "l", "l": "i", "v": "u", "V": "u"},
}
# Inside a run of letters and digits, a word may also start at a capital, or beside a number at either end.
_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])")
_OUTER_NUMBER = re.compile(r"^\d+|\d+$")


class Spelling(NamedTuple):
    """A name's letters and digits, without what stands between them. Places are counted in `plain`."""

    plain: str
    # For each place, the characters that it may stand for.
    readings: tuple[str, ...]
    # Where a word may start or end; `gaps` are those where a space or a mark stood.
    edges: frozenset[int]
    gaps: frozenset[int]

    def in_one_word(self, start: int, end: int) -> bool:
        return self.gaps.isdisjoint(range(start + 1, end))


class Readings(NamedTuple):
    """A name in ASCII, with nothing invisible. For a name in Latin letters, all three are the same."""

    latin_only: str
    by_shape: str
    by_sound: str


def in_ascii(name: str) -> Readings:
    decomposed = unicodedata.normalize("NFKD", name)
    visible = "".join(c for c in decomposed if unicodedata.category(c) not in ("Cf", "Mn", "Me"))
    # A letter with no Latin look-alike still belongs to its word, so a rare letter holds its place.
    shapes = _without_other_scripts(visible.translate(_BY_SHAPE), "q")
    return Readings(anyascii(_without_other_scripts(visible, " ")), anyascii(shapes), anyascii(visible))


def _without_other_scripts(text: str, filler: str) -> str:
    def is_latin(letter: str) -> bool:
        return unicodedata.name(letter, "").startswith(("LATIN", "MODIFIER"))

    return "".join(filler if unicodedata.category(c)[0] in "LM" and not is_latin(c) else c for c in text)


def spell(text: str) -> Spelling:
    letters, edges, gaps = "", {0}, set()
    for run in re.findall(r"[A-Za-z0-9]+", text):
        start = len(letters)
        edges.update(start + match.start() for match in _CAPITAL.finditer(run))
        edges.update(start + place for match in _OUTER_NUMBER.finditer(run) for place in match.span())
        letters += run
        gaps.add(len(letters))
    readings = tuple(letter.lower() + _STANDS_FOR.get(letter, "") for letter in letters)
    return Spelling(letters.lower(), readings, frozenset(edges | gaps), frozenset(gaps))


def plain(word: str) -> str:
    """A listed word as it is looked for."""
    return spell(anyascii(word)).plain
