"""The one check for nicknames and group names."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Literal, NoReturn, Unpack

from anyascii import anyascii
from pydantic import Field

from pegwise.server.web.problems import Details, ProblemError
from pegwise.server.words import services as words

# A kind of name is also the field that carries it in a request.
Kind = Literal["nickname", "name"]
NameText = Annotated[str, Field(max_length=200)]

MIN_LENGTH = 3
MAX_LENGTH: dict[Kind, int] = {"nickname": 20, "name": 40}

# What phone keyboards put in place of an apostrophe or a hyphen.
_TYPOGRAPHY = str.maketrans("’‘ʼ‐‑–", "'''---")
# Cyrillic and Greek letters go by their look, where a transliteration would go by their sound.
_FOREIGN_LOOKS = str.maketrans("вніјрсѕухηνρυχ", "bhijpcsyxhvpyx")
_LATIN_LOOKS = str.maketrans("i103457", "lloeast")
# Letters and marks that draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    key: str


def check_name(typed: str, kind: Kind) -> Name:
    """The name as it is shown and its look-alike key; or a problem whose `rule` says what is wrong."""
    text, longest = tidy(typed), MAX_LENGTH[kind]

    def refuse(rule: str, reason: str, /, **details: Unpack[Details]) -> NoReturn:
        details |= {"field": kind, "rule": rule}
        raise ProblemError(422, "invalid_name", f"a {kind} {reason}", **details)

    if not MIN_LENGTH <= len(text) <= longest:
        rule = "too_short" if len(text) < MIN_LENGTH else "too_long"
        refuse(rule, f"has {MIN_LENGTH} to {longest} characters", min=MIN_LENGTH, max=longest)
    # Before the characters, so that an e-mail address is refused as one and not for its @.
    if broken := words.broken_rule(text):
        refuse(broken, words.EXPLANATIONS[broken])
    for character in text:
        if not _allowed(character):
            refuse(
                "character",
                f"has letters, digits, spaces and - _ ' . but no {character!r}",
                character=character,
            )
    key = look_alike_key(text)
    if not key or not any(map(str.isalnum, text)):
        refuse("no_letter", "needs a letter or a digit")
    return Name(text, key)


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).translate(_TYPOGRAPHY).split())


def look_alike_key(typed: str) -> str:
    """The same for names that differ only by case, accents, separators or look-alike characters.

    Keys are stored and players sign in by them, so a change here needs a migration that recomputes them.
    """
    latin = anyascii(tidy(typed).casefold().translate(_FOREIGN_LOOKS)).lower()
    return re.sub("[^a-z0-9]", "", latin).translate(_LATIN_LOOKS).replace("rn", "m").replace("vv", "w")[:200]


def _allowed(character: str) -> bool:
    category = unicodedata.category(character)
    written = category[0] == "L" or category in ("Nd", "Mn", "Mc")
    return (written and not _BLANKS.match(character)) or character in " -_'."
