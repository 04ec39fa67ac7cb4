"""What the ten colours are called. Each tuple is in the order of the digits 1 to 9, then 0."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

Palette = Literal["earth", "vivid"]
Language = Literal["en", "fr"]

COLOUR_NAMES: Mapping[tuple[Palette, Language], tuple[str, ...]] = MappingProxyType(
    {
        ("earth", "en"): (
            "orange",
            "yellow",
            "green",
            "red",
            "black",
            "white",
            "sand",
            "brown",
            "grey",
            "plum",
        ),
        ("earth", "fr"): (
            "orange",
            "jaune",
            "vert",
            "rouge",
            "noir",
            "blanc",
            "sable",
            "brun",
            "gris",
            "prune",
        ),
        ("vivid", "en"): (
            "orange",
            "yellow",
            "green",
            "red",
            "blue",
            "lilac",
            "pink",
            "teal",
            "grey",
            "plum",
        ),
        ("vivid", "fr"): (
            "orange",
            "jaune",
            "vert",
            "rouge",
            "bleu",
            "lilas",
            "rose",
            "turquoise",
            "gris",
            "prune",
        ),
    }
)

SYMBOL_NAMES: Mapping[Language, tuple[str, ...]] = MappingProxyType(
    {
        "en": (
            "circle",
            "triangle",
            "square",
            "diamond",
            "star",
            "cross",
            "hexagon",
            "ring",
            "heart",
            "moon",
        ),
        "fr": (
            "rond",
            "triangle",
            "carré",
            "losange",
            "étoile",
            "croix",
            "hexagone",
            "anneau",
            "cœur",
            "lune",
        ),
    }
)
