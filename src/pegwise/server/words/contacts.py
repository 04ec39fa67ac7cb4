"""E-mail addresses, links, phone numbers and street addresses, as they are written in French and English."""

import re
from typing import Literal

Contact = Literal["email", "link", "phone", "address"]

_DOT = r"(?:\.|[ _-](?:dot|point)[ _-])"
_DOMAINS = "app|biz|com|dev|eu|fr|gg|info|io|ly|net|org|ru|tv|uk|xyz"
# With a capital, these are more likely the start of a last name: "Marie.Ch".
_SHORT_DOMAINS = "be|ca|ch|co|de|me|us"
_MAILBOXES = "gmail|hotmail|icloud|protonmail|wanadoo|yahoo"
_FRENCH_WAYS = "allee|av|avenue|bd|boulevard|chemin|impasse|place|quai|route|rue"
_ENGLISH_WAYS = "ave|avenue|blvd|boulevard|crescent|drive|lane|rd|road|st|street|terrace"

_PATTERNS: dict[Contact, str] = {
    "email": rf"\w ?@ ?[\w-]+\.\w|{_MAILBOXES}|\w[ _.-](?:at|arobase)[ _.-]\w+{_DOT}(?:{_DOMAINS})\b",
    "link": rf"https?\b|\bwww|\w{_DOT}(?:{_DOMAINS})(?![a-z])|\w\w\.(?-i:{_SHORT_DOMAINS})\b",
    # Eight digits are a date or two years.
    "phone": r"\d(?:[ _.()'-]{0,3}\d){8}|(?<!\d)\d{3}[.-]\d{4}(?!\d)",
    "address": (
        rf"\d(?: ?(?:bis|ter|[ab]))?[ ,_.-]*(?:{_FRENCH_WAYS})[ _.-]+[a-z]"
        rf"|\b\d+[ab]?[ ,_-]+(?:[\w']+[ _.-]+){{1,3}}(?:{_ENGLISH_WAYS})(?![a-z])"
    ),
}


def contact_in(text: str) -> Contact | None:
    return next((kind for kind, pattern in _PATTERNS.items() if re.search(pattern, text, re.I)), None)
