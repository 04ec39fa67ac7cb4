"""Pegs, colour names and clues, in the page's language.

Whatever depends on the palette carries its value for each, so that the script can impose the player's.
"""

from collections.abc import Callable

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import ngettext, pgettext

from pegwise.rules import COLOUR_NAMES, SYMBOL_NAMES, Row, score
from pegwise.rules.code import DIGITS
from pegwise.rules.colours import Palette
from pegwise.server.infra.http.languages import SOURCE_LANGUAGE

register = template.Library()

# The game's styles colour these, and its build writes the symbols' file.
_PEG = (
    '<svg class="peg {} colour-{}" viewBox="0 0 40 40" aria-hidden="true" {}>'
    '<circle class="rim" cx="20" cy="20" r="19.2"/><use href="/text-pages/symbols.svg#colour-{}"/></svg>'
)
_KEY_PEG = (
    '<svg class="key-peg {}" viewBox="0 0 12 12" aria-hidden="true"><circle cx="6" cy="6" r="{}"/></svg>'
)


def _for_each(value: Callable[[Palette], str]) -> SafeString:
    return format_html('data-earth="{}" data-vivid="{}"', value("earth"), value("vivid"))


def _names(code: str, palette: Palette) -> str:
    names = COLOUR_NAMES[palette, SOURCE_LANGUAGE]
    return ", ".join(pgettext("colour", names[DIGITS.index(peg)]) for peg in code)


@register.simple_tag
def peg(digit: str, palette: Palette = "vivid", fixed: bool = False) -> SafeString:
    colour = DIGITS.index(digit) + 1
    others = "" if fixed else _for_each(lambda shown: f"peg {shown} colour-{colour}")
    return format_html(_PEG, palette, colour, others, colour)


@register.simple_tag
def pegs(code: str, palette: Palette = "vivid") -> SafeString:
    return format_html(
        '<span class="pegs" role="img" aria-label="{}" {}>{}</span>',
        _names(code, palette),
        _for_each(lambda shown: _names(code, shown)),
        format_html_join("", "{}", ((peg(colour, palette),) for colour in code)),
    )


@register.simple_tag
def colours(code: str, palette: Palette = "vivid", fixed: bool = False) -> SafeString:
    """A code, or one colour, told in names."""
    others = "" if fixed else _for_each(lambda shown: _names(code, shown))
    return format_html("<span {}>{}</span>", others, _names(code, palette))


@register.simple_tag
def keys(*kinds: str) -> SafeString:
    drawn = format_html_join("", _KEY_PEG, ((kind, 1.4 if kind == "none" else 5.1) for kind in kinds))
    return format_html('<span class="key-pegs">{}</span>', drawn)


@register.simple_tag
def key_pegs(row: Row) -> SafeString:
    empty = len(row.code) - row.exact - row.misplaced
    return keys(*["exact"] * row.exact, *["misplaced"] * row.misplaced, *["none"] * empty)


@register.simple_tag
def clue(row: Row) -> str:
    exact = ngettext("%(count)d\u00a0exact", "%(count)d\u00a0exact", row.exact)
    misplaced = ngettext("%(count)d\u00a0misplaced", "%(count)d\u00a0misplaced", row.misplaced)
    return ", ".join((exact % {"count": row.exact}, misplaced % {"count": row.misplaced}))


@register.inclusion_tag("text_pages/example.html")
def example(secret: str, guess: str, palette: Palette = "vivid") -> dict[str, object]:
    return {"secret": secret, "row": Row(guess, *score(secret, guess)), "palette": palette}


@register.simple_tag
def symbol(colour: str) -> str:
    return pgettext("symbol", SYMBOL_NAMES[SOURCE_LANGUAGE][DIGITS.index(colour)])
