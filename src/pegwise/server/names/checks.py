"""The one check for every name that a player chooses: the built-in rules, and the host's own words."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, NoReturn, Unpack

from pydantic import Field

from pegwise.server.infra.http.problems import Details, ProblemError
from pegwise.server.names import screening
from pegwise.server.names.keys import keys_of
from pegwise.server.names.lexicon import Rule
from pegwise.server.names.models import Doubt, Word
from pegwise.server.names.screening import screen
from pegwise.server.names.spelling import in_ascii, spell

EXPLANATIONS: dict[Rule, str] = {
    "offensive": "may not be insulting, hateful or sexual",
    "staff": "may not pose as the game's staff",
    "reserved": "may not be what the game calls its guests or its computer",
    "email": "may not hold an e-mail address",
    "link": "may not hold a link",
    "phone": "may not hold a phone number",
    "address": "may not hold a street address",
}


def broken_rule(name: str) -> Rule | None:
    return screening.broken_rule(name, host_words())


def spells_something(code: str) -> bool:
    return screening.spells_something(code, host_words())


def host_words() -> screening.HostWords:
    words = list(Word.objects.values_list("text", "allowed"))
    allowed = frozenset(text for text, is_allowed in words if is_allowed)
    refused = frozenset(text for text, is_allowed in words if not is_allowed)
    return screening.HostWords(_plainly(refused), _plainly(allowed), allowed)


def _plainly(texts: frozenset[str]) -> frozenset[str]:
    # A mix of scripts is read by shape too; its Latin letters alone would be another word.
    readings = (reading for each in map(in_ascii, texts) for reading in (each.by_sound, each.by_shape))
    return frozenset(filter(None, (spell(reading).plain for reading in readings)))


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
    "nickname": Shape("nickname", 2, 20, personal=True),
    "group": Shape("name", 2, 40, personal=False),
    "seat": Shape("name", 1, 20, personal=True),
    "title": Shape("title", 2, 40, personal=False),
}

# What phone keyboards put in place of an apostrophe or a hyphen.
_TYPOGRAPHY = str.maketrans("’‘ʼ‐‑–", "'''---")
# The second line has the dots, commas and apostrophes that other scripts put in names.
_PUNCTUATION = " -_'.&+/,°·・‧゠、،־׳״՚་፡"
# Characters that NFKC would respell: the ordinal signs of 5ºB, and the Thai and Lao vowel am.
_RESPELT = re.compile("[^ºªำຳ]+")
# Letters and marks that draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Persian and the scripts of India need these to spell. After a letter of any other script they do nothing.
_JOINERS = "\u200c\u200d"
_IDLE_JOINERS = re.compile(f"(?<![\u0600-\u0dff])[{_JOINERS}]+")


@dataclass(frozen=True, slots=True)
class Name:
    kind: Kind
    text: str
    doubtful: bool

    def note_doubt(self, bearer: int) -> None:
        """Call it once the player, group, seat or room with this id has taken the name, and is locked."""
        if self.doubtful:
            Doubt.objects.get_or_create(kind=self.kind, bearer=bearer)


def check_name(typed: str, kind: Kind) -> Name:
    """The name as it is shown; or a problem whose `rule` says what is wrong."""
    text, host = tidy(typed), host_words()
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
        refuse(finding.rule, EXPLANATIONS[finding.rule])
    if odd := next((character for character in unvouched if not _allowed(character)), None):
        refuse(
            "character", f"has letters, digits, spaces and - _ ' . & + / , ° but no {odd!r}", character=odd
        )
    if not (any(map(str.isalnum, text)) and all(keys_of(text))):
        refuse("no_letter", "needs a letter or a digit")
    return Name(kind, text, doubtful=finding is not None)


def doubt_about(text: str, kind: Kind) -> str | None:
    """The rule that a name in use may break, in words."""
    finding = screen(text, host_words(), personal=SHAPES[kind].personal)
    return EXPLANATIONS[finding.rule] if finding else None


def tidy(typed: str) -> str:
    """One form for a name however it was typed, without the invisible characters that pasting brings."""
    usual = _RESPELT.sub(lambda run: unicodedata.normalize("NFKC", run[0]), typed).translate(_TYPOGRAPHY)
    visible = "".join(filter(_shows, _BLANKS.sub("", usual)))
    return " ".join(_IDLE_JOINERS.sub("", unicodedata.normalize("NFC", visible)).split())


def _shows(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf") or character.isspace() or character in _JOINERS


def _without(text: str, phrases: frozenset[str]) -> str:
    for phrase in sorted(map(tidy, phrases), key=len, reverse=True):
        text = re.sub(re.escape(phrase), "", text, flags=re.IGNORECASE)
    return text


def _allowed(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] == "L" or category in ("Nd", "Nl", "Mn", "Mc") or character in _PUNCTUATION + _JOINERS
