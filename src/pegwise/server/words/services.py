"""The built-in rules and the host's words together."""

from pegwise.server.words import screening
from pegwise.server.words.findings import Rule
from pegwise.server.words.models import Word
from pegwise.server.words.spelling import in_ascii, spell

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
