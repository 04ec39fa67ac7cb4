"""A clue in words, English or French: "one digit is right but misplaced", "aucun chiffre n'est bon".

Every word must be known, and the sentence must have only one meaning. Otherwise it is refused.
"""

import re
from dataclasses import dataclass, field

from pegwise.cli.colour_names import folded
from pegwise.cli.errors import BadInputError

_NUMBERS = {
    0: "zero|no one|no|none|nothing|neither|not one|not a single|aucune?|rien|pas un seul|pas de",
    1: "another one|another|the other one|the other|a single|a|one|une?|l autre",
    2: "two|both|deux",
    3: "three|trois",
    4: "four|quatre",
    5: "five|cinq",
    6: "six",
}
_SEVERAL = "|".join(_NUMBERS[number] for number in range(2, 7))
_PLACE = "(?:places?|positions?|spots?|slots?|order|locations?|endroits?|emplacements?|ordre|rangs?)"
_PLACED = "(?:placed|positioned|located|placee?s?|positionnee?s?|situee?s?)"
_WHICH = "(?:(?:the|a|its|their|la|le|les|sa|son|leurs?) )?"
_IN = "(?:(?:in|at|on|a|aux?|en|dans) )?"
_THING = "digits?|numbers?|figures?|pegs?|colou?rs?|chiffres?|numeros?|nombres?|pions?|couleurs?"
_CODE = "(?:code|combination|combo|answer|solution|key|password|combinaison)"

# What each phrase means. The first that fits is taken, so a phrase comes before the words in it.
_PHRASES = {
    "misplaced": f"{_IN}{_WHICH}(?:wrong|incorrect|different|mauvaise?s?) {_PLACE}"
    f"|{_IN}(?:another|une? autre) {_PLACE}|(?:wrongly|wrong|incorrectly|badly|ill|mal) {_PLACED}"
    "|mis ?placed|out of (?:place|position|order)|elsewhere|ailleurs|(?:dans le|en) desordre"
    "|cows?|vaches?|whites?|blancs?",
    "placed": f"{_IN}{_WHICH}(?:right|correct|proper|bons?|bonnes?) {_PLACE}"
    f"|(?:in|at|a|en|dans) (?:(?:its own|their own|its|their|that|this|sa|leurs?|cette|l) )?{_PLACE}"
    f"|(?:well|correctly|rightly|properly|perfectly|bien|correctement) {_PLACED}"
    "|exacts?|bulls?|taureaux?|blacks?|noirs?",
    # In French, a digit that "est exact" may still be in the wrong place.
    "right": "(?:est|sont|chiffres?|numeros?) exacts?|right|correcte?s?|good|presente?s?|bons?|bonnes?"
    f"|justes?|(?:in|part of|dans|(?:fait|font) partie d[eu]) {_WHICH}{_CODE}",
    "wrong": "wrong|incorrecte?s?|false|faux|fausses?|mauvaise?s?|absente?s?",
    "rest": "the others|the other ones|the rest|les autres|le reste",
    "all": "all|every|everything|each|tout|toute?s|tous|chaque",
    "not": "not|isn t|aren t|pas|non",
    "among": "but|only|just|of which|of them|of these|of those|though|however|yet"
    "|mais|dont|seulement|seule?s?|parmi eux|d entre eux",
    "more": "others?|more|autres?",
    "": f"il (?:n )?y (?:en )?a|(?:it|there|they) (?:s|re)|se trouve(?:nt)?|{_THING}|ones|is|are|has|have"
    "|you (?:guessed|tried|entered)|contains?|with|and|that|which|it|they|there|here|the|these|of"
    "|exactly|also|too"
    "|est|sont|et|ne|n|ils?|elles?|les?|la|ces|des?|qui|contient|avec|exactement|aussi|ici",
}
_WORD = re.compile(
    "(?:"
    + "|".join(
        [
            f"(?:of (?:the|these)|out of|des|de ces|sur) (?:[2-6]|{_SEVERAL})",
            *(f"(?P<{kind}>{_PHRASES[kind]})" for kind in ("misplaced", "placed", "right", "wrong", "rest")),
            *(f"(?P<n{number}>{number}|{words})" for number, words in _NUMBERS.items()),
            *(f"(?P<{kind}>{_PHRASES[kind]})" for kind in ("all", "not", "among", "more")),
            _PHRASES[""],
        ]
    )
    + ") "
)
_FACTS = ("placed", "misplaced", "right", "wrong")
_ANY_FACT = re.compile(rf"\b(?:{'|'.join(_PHRASES[fact] for fact in _FACTS)}) ")


class AmbiguousError(BadInputError):
    """Every word is known, but the sentence could mean two things."""


@dataclass
class _Statement:
    """So many pegs, and what is said of them. A count is a number, "all" or "rest"."""

    count: int | str
    # Whether they are said to be among those before, or others.
    link: str = ""
    facts: set[str] = field(default_factory=set)


def _plain(text: str) -> str:
    return "".join(f"{word} " for word in re.findall(r"[^\W\d_]+|\d+|[<>≤≥+~]", folded(text)))


def speaks_of_a_clue(text: str) -> bool:
    return _ANY_FACT.search(_plain(text)) is not None


def read_sentence(text: str, pegs: int) -> tuple[int, int]:
    """Exact and misplaced, for a row of `pegs`."""
    first, *later = statements = _statements(_plain(text))
    counts: dict[str, int] = {}
    for statement in statements:
        facts = statement.facts - {"right"} or statement.facts
        if len(facts) != 1 or statement.facts == {"right", "wrong"}:
            raise BadInputError("it doesn't say one thing of each number of pegs")
        [fact] = facts
        if isinstance(count := statement.count, str):
            whole = pegs if fact == "wrong" else counts.get("right", pegs)
            said = counts.get("placed", 0) + counts.get("misplaced", 0)
            count = whole - (0 if count == "all" else counts.get("right", said) if fact == "wrong" else said)
        if fact == "unplaced":
            if "right" not in statement.facts and "right" not in counts:
                raise AmbiguousError("it doesn't say whether those pegs are in the code")
            fact = "misplaced"
        if counts.setdefault(fact, count) != count or (fact != "right" and _says_twice(statements, fact)):
            raise BadInputError("it counts the same thing twice")
        statement.count = count
    if first.facts == {"misplaced"} and first.count == pegs and not later:
        raise AmbiguousError("it doesn't say whether those pegs are in the code")
    return _clue(counts, {statement.link for statement in later}, pegs)


def _says_twice(statements: list[_Statement], fact: str) -> bool:
    return sum(fact in statement.facts for statement in statements) > 1


def _clue(counts: dict[str, int], links: set[str], pegs: int) -> tuple[int, int]:
    exact, misplaced, found = counts.get("placed"), counts.get("misplaced"), counts.get("right")
    if "wrong" in counts:
        if counts["wrong"] == 0 and found is None and exact is None and misplaced is None:
            raise AmbiguousError("it doesn't say how many are in the right place")
        if found not in (None, pegs - counts["wrong"]):
            raise BadInputError(f"its right and wrong pegs don't add up to {pegs}")
        found, links = pegs - counts["wrong"], {"among"}
    if found is None:
        if not (exact or misplaced) and None in (exact, misplaced):
            raise AmbiguousError("it doesn't say how many are in the code")
        return exact or 0, misplaced or 0
    if exact is None and misplaced is None:
        if found:
            raise AmbiguousError("it doesn't say how many are in the right place")
        return 0, 0
    if exact is None and misplaced is not None and "among" not in links:
        # Beside "misplaced", "right" may mean "in the right place".
        if "more" in links or misplaced > found or not misplaced:
            return found, misplaced
        raise AmbiguousError("the misplaced pegs could be among the right ones, or others")
    if "more" in links and None in (exact, misplaced):
        raise AmbiguousError("it doesn't say where the right pegs are")
    exact = found - (misplaced or 0) if exact is None else exact
    misplaced = found - exact if misplaced is None else misplaced
    if min(exact, misplaced) < 0 or exact + misplaced != found:
        raise BadInputError("its numbers don't add up")
    return exact, misplaced


def _statements(text: str) -> list[_Statement]:
    statements: list[_Statement] = []
    link, denied, at = "", False, 0
    while at < len(text):
        if not (word := _WORD.match(text, at)):
            raise BadInputError(f"{text[at:].split()[0]!r} is not understood")
        kind, at = word.lastgroup, word.end()
        last = statements[-1] if statements else None
        if kind in _FACTS:
            if last is None:
                raise BadInputError("it doesn't say how many")
            if denied and (kind not in ("right", "placed") or (kind == "right" and last.count == "all")):
                raise AmbiguousError("its negation could be read in two ways")
            last.facts.add({"right": "wrong", "placed": "unplaced"}[kind] if denied else kind)
            link, denied = "", False
        elif kind == "not":
            if denied:
                raise AmbiguousError("its negation could be read in two ways")
            denied = True
        elif kind in ("among", "more"):
            if last and not last.facts:
                last.link = kind if kind == "more" else last.link or kind
            else:
                link = kind
        elif kind:
            if denied:
                raise AmbiguousError("its negation could be read in two ways")
            count: int | str = int(kind[1:]) if kind[1:].isdigit() else kind
            if re.search("other|autre", word[0]):
                link = "more"
            elif count == "all" or word[0] == "both ":
                link = "among"
            if last and not last.facts and last.count == "all" and isinstance(count, int) and count > 1:
                # "All three", "tous les deux".
                last.count = count
            else:
                statements.append(_Statement(count, link))
            link = ""
    if not statements or denied:
        raise BadInputError("it is not a whole clue")
    return statements
