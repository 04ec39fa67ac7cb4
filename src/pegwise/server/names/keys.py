"""When two names count as one. It imports no model, since a migration uses it too."""

import re
import unicodedata
from functools import cache
from itertools import combinations
from typing import NamedTuple

from anyascii import anyascii

_LONGEST_KEY = 200
# Accents, and the vowel points that Hebrew and Arabic usually leave out. Other scripts' marks are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")

_SHORTEST_STEM = 3
# Cyrillic and Greek letters go by their look, where a transliteration would go by their sound.
_FOREIGN_LOOKS = str.maketrans("вніјрсѕухηνρυχ", "bhijpcsyxhvpyx")
_LATIN_LOOKS = str.maketrans("i103457", "lloeast")


class Keys(NamedTuple):
    """Two nicknames are the same if they share either key.

    One key would not do: ElIa looks like Ella and is Elia in other capitals, yet Ella and Elia are two names.
    Keys are stored, so a change here needs a migration that computes them again.
    """

    # The same in any case.
    spelling: str
    # The same for what looks alike as it is written.
    look: str


def keys_of(name: str) -> Keys:
    letters = "".join(each for each in name if unicodedata.category(each)[0] in "LMN")
    # Unicode gives I the look of l. Keeping L apart from both lets Ian and Lan be two names.
    look = "".join(each if each == "L" else each.casefold() for each in _skeleton(letters))
    return Keys(_key(_skeleton(letters.casefold()).casefold()), _key(_skeleton(look)))


def resembles_removed(name: str, removed: str) -> bool:
    """True if a name is one that a moderator removed, give or take a number, a letter or some more words.

    It is only asked of the same player's next name, so it can be much looser than `keys_of`.
    """
    stem = _loosely(removed.strip("0123456789 -_'."))
    long_forms = {form for form in (stem, _loosely(removed)) if len(form) >= _SHORTEST_STEM}
    parts = re.findall(r"\d+|[^\d ._'&+/,°-]+", name)
    runs = {_loosely("".join(parts[start:end])) for start, end in combinations(range(len(parts) + 1), 2)}
    less_a_letter = {run[:at] + run[at + 1 :] for run in runs for at in range(len(run))}
    return _loosely(removed) in runs - {""} or not long_forms.isdisjoint(runs | less_a_letter)


def _loosely(name: str) -> str:
    latin = anyascii(name.casefold().translate(_FOREIGN_LOOKS)).lower()
    return re.sub("[^a-z0-9]", "", latin).translate(_LATIN_LOOKS).replace("rn", "m").replace("vv", "w")


def _skeleton(name: str) -> str:
    """The same for texts that look alike, as Unicode's security mechanisms (UTS 39) define it."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).translate(_prototypes()))


def _key(skeleton: str) -> str:
    # Unicode writes m as rn. The other way round is as good, and leaves a key that one can read.
    return unicodedata.normalize("NFC", _ACCENTS.sub("", skeleton)).replace("rn", "m")[:_LONGEST_KEY]


@cache
def _prototypes() -> dict[int, str]:
    """For each confusable character, the text that stands for all that look like it."""
    from confusable_homoglyphs.confusables import confusables_data

    # The library lists each pair both ways, and puts direction marks round right-to-left characters.
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in confusables_data.items()
    }
    return {
        ord(text): other
        for text, (other, *more) in alike.items()
        if len(text) == 1 and not more and (len(other) > 1 or len(alike[other]) > 1 or other < text)
    }
