"""E-mail addresses, links, phone numbers and street addresses, as they are written in French and English."""

import re
from collections.abc import Iterator

from pegwise.server.names.lexicon import Finding, Rule, Span

_SPACE = "[ _-]"
_BREAK = "[ _.-]"
_NO_ARTICLE = r"(?<!\bthe)(?<!\ble)(?<!\bau)(?<!\bdu)(?<!\bun)(?<!\ba)"

_SURE_DOMAINS = "com|org"
# With a capital, these may start a word; and the short ones may be a whole last name: "Kim.Ly".
_COMMON_DOMAINS = "biz|eu|fr|gg|info|io|net|ru|tv|uk|xyz"
_NAMELIKE_DOMAINS = "app|be|ca|ch|co|de|dev|ly|me|us"
_DOMAINS = f"{_SURE_DOMAINS}|{_COMMON_DOMAINS}|{_NAMELIKE_DOMAINS}"
_LAST = r"(?![a-z]|\.[a-z])"
_SPELT_DOT = rf"{_NO_ARTICLE}{_SPACE}(?:dot|point){_SPACE}"
_MAILBOXES = "gmail|hotmail|icloud|protonmail|wanadoo"
_PROVIDERS = "aol|free|gmx|laposte|live|orange|outlook|proton|sfr|yahoo"
_NETWORKS = "discord|facebook|insta|instagram|snap|snapchat|telegram|tiktok|twitch|whatsapp|youtube"

_YEAR = r"(?:19|20)\d\d"
_DATES = re.compile(
    rf"(?<!\d)(?:{_YEAR}{_BREAK}{{1,3}}{_YEAR}|\d\d?([.-])\d\d?\1{_YEAR}|{_YEAR}-\d\d(?:-\d\d)?)(?!\d)"
)
_NEXT_DIGIT = r"(?:[ _.()'-]{0,3}\d)"

_FRENCH_WAYS = "allee|av|avenue|bd|boulevard|chemin|impasse|quai|rue"
_ENGLISH_WAYS = "ave|avenue|blvd|boulevard|crescent|drive|lane|rd|road|street|terrace"
# What a number belongs to, when it is no house's.
_NUMBERED = (
    "class|classe|equipe|form|grade|group|groupe|les|level|period|room|salle|set|team|the|top|troop|year"
)
_NO_LABEL = "".join(rf"(?<!\b{word}{_SPACE})" for word in _NUMBERED.split("|"))
_HOUSE = rf"{_NO_LABEL}(?<![a-z\d])(?!{_YEAR}\b)"
# Up to 13, a number with a letter is more often a class: "6B".
_NO_CLASS = r"(?!(?:\d|1[0-3]) ?[ab]\b)"
# "Mr Lane" is a teacher, and "St Joseph" a saint.
_STREET_NAME = rf"[ ,_-]+(?:(?!(?:mrs?|ms|miss|dr)\b)[a-z']+{_BREAK}+)"
_ENGLISH_WAY = rf"(?:(?:{_ENGLISH_WAYS})(?![a-z])|st\.?$)"
_NO_SCHOOL = rf"(?!{_BREAK}+(?:academy|club|college|elementary|high|infants?|juniors?|primary|school))"

_SURE: dict[Rule, tuple[str, ...]] = {
    "email": (
        r"\w ?@ ?[\w-]+\.\w",
        _MAILBOXES,
        rf"\w{_BREAK}(?:at|arobase){_BREAK}\w+(?:\.|{_SPELT_DOT})(?:{_DOMAINS})\b",
        rf"\w{_BREAK}(?:at|arobase){_BREAK}(?:{_PROVIDERS}){_SPACE}(?:{_DOMAINS})\b",
        rf"yahoo\.(?:{_DOMAINS})\b",
    ),
    "link": (
        r"https?[:.]|\bwww|\bbit\.ly\b",
        rf"\w\.(?:{_SURE_DOMAINS})(?![a-z])",
        rf"\w\.(?!(?-i:[A-Z][a-z]))(?:{_COMMON_DOMAINS})(?![a-z])",
        rf"\w\.\w\w+\.(?-i:{_NAMELIKE_DOMAINS}){_LAST}",
        rf"\w{_SPELT_DOT}(?:{_SURE_DOMAINS}|fr)\b",
    ),
    "phone": (
        r"\d{9}",
        rf"(?<!\d)(?:0|33|44){_NEXT_DIGIT}{{9}}",
        rf"(?<!\d)(?:\d{{3}}{_BREAK}\d{{3}}{_BREAK}|\d{{3}}[.-](?!{_YEAR}))\d{{4}}(?!\d)",
    ),
    "address": (
        rf"{_HOUSE}{_NO_CLASS}\d+(?: ?(?:bis|ter|[ab]))?[ ,_.-]*"
        rf"(?:(?:{_FRENCH_WAYS})|(?:place|route){_BREAK}+d(?:es?|u))[ _.'-]+[a-z]",
        rf"{_HOUSE}{_NO_CLASS}\d+[ab]?{_STREET_NAME}{_ENGLISH_WAY}{_NO_SCHOOL}",
    ),
}
_DOUBTFUL: dict[Rule, tuple[str, ...]] = {
    "email": (r"arobase|\byahoo\b", rf"\w{_BREAK}at{_BREAK}\w+{_NO_ARTICLE}{_SPACE}(?:com|fr|net|org)\b"),
    "link": (
        rf"https?\b|\b(?:{_NETWORKS})\b",
        rf"\w\.(?:{_COMMON_DOMAINS})(?![a-z])",
        rf"\w\.(?-i:{_NAMELIKE_DOMAINS}|{_NAMELIKE_DOMAINS.upper()}){_LAST}",
        rf"\w{_SPELT_DOT}(?:{_COMMON_DOMAINS}|app|co|dev|ly)\b",
    ),
    # Eight digits are a date.
    "phone": (rf"\d{_NEXT_DIGIT}{{8}}",),
    "address": (
        rf"\d(?: ?(?:bis|ter|[ab]))?[ ,_.-]*(?:{_FRENCH_WAYS}|place|route){_BREAK}+[a-z]",
        rf"\b\d+[ab]?{_STREET_NAME}(?:[a-z']+{_BREAK}+){{0,2}}{_ENGLISH_WAY}{_NO_SCHOOL}",
    ),
}
_PATTERNS = [
    (rule, re.compile(pattern, re.I), sure)
    for table, sure in ((_SURE, True), (_DOUBTFUL, False))
    for rule, patterns in table.items()
    for pattern in patterns
]


def contacts_in(text: str) -> Iterator[Finding]:
    undated = _DATES.sub(lambda date: "#" * len(date[0]), text)
    for rule, pattern, sure in _PATTERNS:
        for match in pattern.finditer(undated):
            # As places among the letters and digits, like a word's.
            start, end = (sum(map(str.isalnum, text[:place])) for place in match.span())
            yield Finding(rule, Span(start, end), sure)
