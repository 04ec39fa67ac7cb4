"""The built-in lists and the host's words together."""

from pegwise.server.words import screening
from pegwise.server.words.models import Word
from pegwise.server.words.spelling import plain

EXPLANATIONS: dict[screening.Rule, str] = {
    "offensive": "may not be insulting, hateful or sexual",
    "staff": "may not pose as the game's staff",
    "email": "may not hold an e-mail address",
    "link": "may not hold a link",
    "phone": "may not hold a phone number",
    "address": "may not hold a street address",
}


def broken_rule(name: str) -> screening.Rule | None:
    return screening.broken_rule(name, _host_words())


def spells_something(code: str) -> bool:
    return screening.spells_something(code, _host_words())


def _host_words() -> screening.HostWords:
    words = [(plain(text), allowed) for text, allowed in Word.objects.values_list("text", "allowed")]
    return screening.HostWords(
        refused=frozenset(word for word, allowed in words if not allowed),
        allowed=frozenset(word for word, allowed in words if allowed),
    )
