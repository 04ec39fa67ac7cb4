"""Colours as people name them: in either palette, by their symbols, or as on their own box."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, Self

from pegwise.cli.errors import BadInputError
from pegwise.rules import COLOUR_NAMES, SYMBOL_NAMES
from pegwise.rules.board import MAX_COLOURS
from pegwise.rules.code import DIGITS
from pegwise.rules.colours import Palette

MAX_NAME = 20
_WORD = re.compile(r"[^\W\d_]+")


def folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return "".join(character for character in plain if not unicodedata.combining(character))


_DIGITS = {
    folded(name): digit
    for names in (*COLOUR_NAMES.values(), *SYMBOL_NAMES.values())
    for digit, name in zip(DIGITS, names, strict=True)
}


class Box(NamedTuple):
    """The names of a real box's colours, in order."""

    names: tuple[str, ...]

    @classmethod
    def read(cls, text: str) -> Self:
        """From `red,blue,light green`, `red blue green` or `RBG`."""
        listed = re.split("[,;/]", text) if re.search("[,;/]", text) else text.split()
        if len(listed) == 1:
            listed = list(unicodedata.normalize("NFC", listed[0]))
        names = tuple(" ".join(name.split()) for name in listed)
        hint = "--palette takes vivid, earth, or a box's colours, such as red,blue,white or RBW"
        if not 2 <= len(names) <= MAX_COLOURS:
            raise BadInputError(f"{hint}: from 2 to {MAX_COLOURS} of them, not {len(names)}")
        for index, name in enumerate(names):
            if not name or len(name) > MAX_NAME or not name.isprintable() or re.search(r"[\d=:]", name):
                raise BadInputError(
                    f"{hint}: a name has 1 to {MAX_NAME} characters and no digit, = or :, "
                    f"unlike {name[:30]!r}"
                )
            if folded(name) in map(folded, names[:index]):
                raise BadInputError(f"{hint}: {name!r} is there twice")
        return cls(names)

    def digits(self, text: str) -> str:
        """A name's first letter stands for it, if no other has the same."""
        known = dict(zip(map(folded, self.names), DIGITS, strict=False))
        initials = [name[0] for name in known]
        letters = {name[0]: digit for name, digit in known.items() if initials.count(name[0]) == 1} | known
        whole_names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))

        def read(match: re.Match[str]) -> str:
            if match[0] in known:
                return known[match[0]]
            if not set(match[0]) <= set(letters):
                raise BadInputError(f"{match[0]!r} is not a colour of this box: use {', '.join(self.names)}")
            return "".join(letters[letter] for letter in match[0])

        symbols = re.escape("".join(name for name in known if len(name) == 1 and not name.isalpha()))
        return re.sub(
            rf"(?:{whole_names})(?![^\W\d_])|{_WORD.pattern}" + (f"|[{symbols}]" if symbols else ""),
            read,
            " ".join(folded(text).split()),
        )


def as_digits(text: str, box: Box | None) -> str:
    """The text, with each colour's name replaced by its digit."""
    return box.digits(text) if box else _WORD.sub(_digit, folded(text))


def _digit(word: re.Match[str]) -> str:
    if word[0] not in _DIGITS:
        raise BadInputError(
            f"{word[0]!r} is not a colour: use digits, English or French names such as red or vert, "
            "or your own with --palette"
        )
    return _DIGITS[word[0]]


def named_colours(text: str) -> dict[int, tuple[Palette, str]]:
    """The colours, from 1, that `text` calls by a name of one palette only, with that palette and name.

    Blue and black are two colours on a real board, so reading both as colour 5 would give wrong advice.
    """
    named: dict[int, tuple[Palette, str]] = {}
    for word in _WORD.findall(folded(text)):
        palettes = {palette for (palette, _), names in COLOUR_NAMES.items() if word in names}
        if len(palettes) != 1:
            continue
        colour = DIGITS.index(_DIGITS[word]) + 1
        palette, name = named.setdefault(colour, (min(palettes), word))
        if palette not in palettes:
            raise BadInputError(
                f"{name!r} and {word!r} are both colour {colour}, each in its own palette: "
                "list your box's colours with --palette, such as --palette red,blue,black,white,green,yellow"
            )
    return named


def closest_names(text: str, choices: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """The list of colour names that has most of the words in `text`; the first at a tie."""
    words = set(_WORD.findall(folded(text)))
    return max(choices, key=lambda names: len(words.intersection(names)))
