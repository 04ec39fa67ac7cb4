"""What a chat shows for each kind of link, from its address alone."""

import re
from dataclasses import dataclass
from typing import Final

from django.utils.translation import pgettext

IMAGE_SIZE: Final = (1200, 630)


@dataclass(frozen=True)
class Card:
    # Names its image too.
    kind: str
    # Drawn on its image too.
    title: str
    text: str


# By the pattern of their addresses. The words are msgids in the text pages' catalogues.
CARDS: Final = {
    r"/join/(?P<code>[^/]+)": Card(
        "duel",
        "You are invited to a duel",
        "Each of you hides a code for the other. Fewer tries wins. No account needed.",
    ),
    r"/room/(?P<code>[^/]+)": Card(
        "room",
        "Come into the room",
        "Everyone cracks the same code at the same time. A first name is all you need.",
    ),
    r"/race/with/[^/]+": Card(
        "race", "Race me", "The same code for us both, and four minutes. No account needed."
    ),
    r"/groups/(?P<code>[^/]+)": Card(
        "group", "Join our group", "One code a day, the same for us all. See how each of us cracked it."
    ),
    r"/try/[^/]+": Card(
        "try", "Can you crack my code?", "I have hidden a row of colours. Find it in as few tries as you can."
    ),
    r"/try/[^/]+/[^/]+": Card(
        "result", "I tried your code", "See my game row by row, then answer with another code."
    ),
    r"/play/daily-challenge": Card(
        "daily-challenge",
        "Daily challenge",
        "One secret a day, the same for everyone. Crack it for points, a rank and a streak.",
    ),
    r"/play/daily-code": Card(
        "daily-code", "Code of the day", "One secret a day, the same for everyone. How few tries do you need?"
    ),
}
DEFAULT: Final = Card(
    "home",
    "Crack the hidden code",
    "A game of colours and deduction, alone, with a friend or with a whole class. No account needed.",
)


def card_at(path: str) -> tuple[Card, str | None]:
    """In the active language; and the code in the address, if it is of a kind that has one."""
    for pattern, card in CARDS.items():
        if found := re.fullmatch(f"{pattern}/?", path):
            return translated(card), found.groupdict().get("code")
    return translated(DEFAULT), None


def translated(card: Card) -> Card:
    return Card(card.kind, pgettext("preview", card.title), pgettext("preview", card.text))
