"""The one check for every name that a player chooses."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Literal, NamedTuple, NoReturn, Unpack

from anyascii import anyascii
from pydantic import Field

from pegwise.server.infra.http.problems import Details, ProblemError
from pegwise.server.words import services as words
from pegwise.server.words.models import Doubt
from pegwise.server.words.screening import screen

Kind = Literal["nickname", "group", "seat", "title"]
NameText = Annotated[str, Field(max_length=200)]


class Shape(NamedTuple):
    # What carries it in a request.
    field: str
    shortest: int
    longest: int
    # One person's, rather than shared by several.
    personal: bool


SHAPES: dict[Kind, Shape] = {
    "nickname": Shape("nickname", 3, 20, personal=True),
    "group": Shape("name", 3, 40, personal=False),
    "seat": Shape("name", 1, 20, personal=True),
    "title": Shape("title", 2, 40, personal=False),
}

_SHORTEST_STEM = 3
# What phone keyboards put in place of an apostrophe or a hyphen.
_TYPOGRAPHY = str.maketrans("’‘ʼ‐‑–", "'''---")
# Cyrillic and Greek letters go by their look, where a transliteration would go by their sound.
_FOREIGN_LOOKS = str.maketrans("вніјрсѕухηνρυχ", "bhijpcsyxhvpyx")
_LATIN_LOOKS = str.maketrans("i103457", "lloeast")
# Letters and marks that draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


@dataclass(frozen=True, slots=True)
class Name:
    kind: Kind
    text: str
    key: str
    doubtful: bool

    def taken_by(self, bearer: int) -> None:
        """To call once the player, the group or the seat with this id, which is locked, bears the name."""
        if self.doubtful:
            Doubt.objects.get_or_create(kind=self.kind, bearer=bearer)


def check_name(typed: str, kind: Kind) -> Name:
    """The name as it is shown and its look-alike key; or a problem whose `rule` says what is wrong."""
    text, host = tidy(typed), words.host_words()
    field, shortest, longest, personal = SHAPES[kind]

    def refuse(rule: str, reason: str, /, **details: Unpack[Details]) -> NoReturn:
        details |= {"field": field, "rule": rule}
        raise ProblemError(422, "invalid_name", f"a {field} {reason}", **details)

    unvouched = _without(text, host.allowed_as_written)
    too_short = len(text) < shortest and (unvouched or not text)
    if too_short or len(text) > longest:
        rule = "too_short" if too_short else "too_long"
        refuse(rule, f"has {shortest} to {longest} characters", min=shortest, max=longest)
    # Before the characters, so that an e-mail address is refused as one and not for its @.
    finding = screen(text, host, personal=personal)
    if finding and finding.sure:
        refuse(finding.rule, words.EXPLANATIONS[finding.rule])
    if odd := next((character for character in unvouched if not _allowed(character)), None):
        refuse("character", f"has letters, digits, spaces and - _ ' . but no {odd!r}", character=odd)
    key = look_alike_key(text)
    if not key or not any(map(str.isalnum, text)):
        refuse("no_letter", "needs a letter or a digit")
    return Name(kind, text, key, doubtful=finding is not None)


def doubt_about(text: str, kind: Kind) -> str | None:
    """The rule that a name in use may break, in words."""
    finding = screen(text, words.host_words(), personal=SHAPES[kind].personal)
    return words.EXPLANATIONS[finding.rule] if finding else None


def brings_back(text: str, removed: str) -> bool:
    """Whether a name looks like one that a moderator removed, but for a number or some more words."""
    stem = look_alike_key(removed.strip("0123456789 -_'."))
    forms = {look_alike_key(removed), *([stem] if len(stem) >= _SHORTEST_STEM else [])}
    return not forms.isdisjoint(keys_within(text))


def keys_within(text: str) -> set[str]:
    """The key of each run of a name's words and numbers."""
    parts = re.findall(r"\d+|[^\d ._'-]+", text)
    runs = ("".join(parts[start:end]) for start, end in combinations(range(len(parts) + 1), 2))
    return set(filter(None, map(look_alike_key, runs)))


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).translate(_TYPOGRAPHY).split())


def look_alike_key(typed: str) -> str:
    """The same for names that differ only by case, accents, separators or look-alike characters.

    Keys are stored and players sign in by them, so a change here needs a migration that recomputes them.
    """
    latin = anyascii(tidy(typed).casefold().translate(_FOREIGN_LOOKS)).lower()
    return re.sub("[^a-z0-9]", "", latin).translate(_LATIN_LOOKS).replace("rn", "m").replace("vv", "w")[:200]


def _without(text: str, phrases: frozenset[str]) -> str:
    for phrase in sorted(map(tidy, phrases), key=len, reverse=True):
        text = re.sub(re.escape(phrase), "", text, flags=re.IGNORECASE)
    return text


def _allowed(character: str) -> bool:
    category = unicodedata.category(character)
    written = category[0] == "L" or category in ("Nd", "Mn", "Mc")
    return (written and not _BLANKS.match(character)) or character in " -_'."
