"""Pegs, colour names and clues, in the page's language.

Whatever depends on the palette carries its value for each, so that the script can impose the player's.
"""

from collections.abc import Callable
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from pegwise.rules import COLOUR_NAMES, SYMBOL_NAMES, Clue, Row, score
from pegwise.rules.colours import Language, Palette
from pegwise.server.text_pages.wording import NAMES, WORDS

register = template.Library()

# The game's styles colour these, and its build writes the symbols' file.
_PEG = (
    '<svg class="peg {} colour-{}" viewBox="0 0 40 40" aria-hidden="true" {}>'
    '<circle class="rim" cx="20" cy="20" r="19.2"/><use href="/text-pages/symbols.svg#colour-{}"/></svg>'
)
_KEY_PEG = (
    '<svg class="key-peg {}" viewBox="0 0 12 12" aria-hidden="true"><circle cx="6" cy="6" r="{}"/></svg>'
)

Context = dict[str, Any]


def _for_each(value: Callable[[Palette], str]) -> SafeString:
    return format_html('data-earth="{}" data-vivid="{}"', value("earth"), value("vivid"))


def _names(code: str, palette: Palette, language: Language) -> str:
    return ", ".join(COLOUR_NAMES[palette, language][int(peg) - 1] for peg in code)


@register.simple_tag
def peg(colour: str, palette: Palette = "vivid", fixed: bool = False) -> SafeString:
    others = "" if fixed else _for_each(lambda shown: f"peg {shown} colour-{colour}")
    return format_html(_PEG, palette, colour, others, colour)


@register.simple_tag(takes_context=True)
def pegs(context: Context, code: str, palette: Palette = "vivid") -> SafeString:
    language = context["language"]
    return format_html(
        '<span class="pegs" role="img" aria-label="{}" {}>{}</span>',
        _names(code, palette, language),
        _for_each(lambda shown: _names(code, shown, language)),
        format_html_join("", "{}", ((peg(colour, palette),) for colour in code)),
    )


@register.simple_tag(takes_context=True)
def colours(context: Context, code: str, palette: Palette = "vivid", fixed: bool = False) -> SafeString:
    """A code, or one colour, told in names."""
    language = context["language"]
    others = "" if fixed else _for_each(lambda shown: _names(code, shown, language))
    return format_html("<span {}>{}</span>", others, _names(code, palette, language))


@register.simple_tag
def keys(*kinds: str) -> SafeString:
    drawn = format_html_join("", _KEY_PEG, ((kind, 1.4 if kind == "none" else 5.1) for kind in kinds))
    return format_html('<span class="key-pegs">{}</span>', drawn)


@register.simple_tag
def key_pegs(row: Row) -> SafeString:
    empty = len(row.code) - row.exact - row.misplaced
    return keys(*["exact"] * row.exact, *["misplaced"] * row.misplaced, *["none"] * empty)


@register.simple_tag(takes_context=True)
def clue(context: Context, row: Row) -> str:
    words = WORDS[context["language"]]
    counts = zip(Clue._fields, row.clue, strict=True)
    return ", ".join(f"{count}\u00a0{words[kind + 's' * (count > 1)]}" for kind, count in counts)


@register.inclusion_tag("text_pages/example.html", takes_context=True)
def example(context: Context, secret: str, guess: str, palette: Palette = "vivid") -> Context:
    row = Row(guess, *score(secret, guess))
    language = context["language"]
    return {"secret": secret, "row": row, "palette": palette, "language": language, "words": WORDS[language]}


@register.simple_tag(takes_context=True)
def name(context: Context, key: str) -> str:
    """Of a mode, or of a difficulty."""
    return NAMES[key][context["language"]]


@register.simple_tag(takes_context=True)
def symbol(context: Context, colour: str) -> str:
    return SYMBOL_NAMES[context["language"]][int(colour) - 1]


@register.simple_tag(takes_context=True)
def word(context: Context, key: str) -> str:
    return WORDS[context["language"]][key]
