from typing import Literal, NamedTuple

from pegwise.server.words.lexicon import Span

Rule = Literal["offensive", "staff", "reserved", "email", "link", "phone", "address"]


class Finding(NamedTuple):
    """A part of a name that breaks a rule, or that may."""

    rule: Rule
    span: Span
    sure: bool
