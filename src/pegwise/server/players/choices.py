"""Avatars and regions come from fixed lists, so that there is nothing in them to moderate."""

from importlib.resources import files
from typing import Literal

Avatar = Literal[
    "cat", "dog", "bird", "fish", "rabbit", "squirrel", "turtle", "snail",
    "rocket", "ghost", "crown", "flower", "leaf", "sun", "moon", "mountain",
]  # fmt: skip

# ISO 3166-1 alpha-2, as the time zone database lists it.
REGIONS = tuple(
    line[:2]
    for line in (files("tzdata.zoneinfo") / "iso3166.tab").read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
)
