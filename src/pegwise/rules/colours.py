"""What the eight colours are called. Each tuple is in the order of the digits 1 to 8."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

Palette = Literal["earth", "vivid"]
Language = Literal["en", "fr"]

COLOUR_NAMES: Mapping[tuple[Palette, Language], tuple[str, ...]] = MappingProxyType(
    {
        ("earth", "en"): ("orange", "yellow", "green", "red", "black", "white", "sand", "brown"),
        ("earth", "fr"): ("orange", "jaune", "vert", "rouge", "noir", "blanc", "sable", "brun"),
        ("vivid", "en"): ("orange", "yellow", "green", "red", "blue", "lilac", "pink", "teal"),
        ("vivid", "fr"): ("orange", "jaune", "vert", "rouge", "bleu", "lilas", "rose", "turquoise"),
    }
)

SYMBOL_NAMES: Mapping[Language, tuple[str, ...]] = MappingProxyType(
    {
        "en": ("circle", "triangle", "square", "diamond", "star", "cross", "hexagon", "ring"),
        "fr": ("rond", "triangle", "carré", "losange", "étoile", "croix", "hexagone", "anneau"),
    }
)
