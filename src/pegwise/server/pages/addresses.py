"""The page's addresses, which its build copies from `web/src/shared/shell/addresses.ts`."""

import json

from django.conf import settings


def _read(kind: str) -> tuple[str, ...]:
    """None until the page is built; the API and the commands work without it."""
    try:
        return tuple(json.loads((settings.BUNDLE / "addresses.json").read_bytes())[kind])
    except FileNotFoundError:
        return ()


SCREENS = _read("screens")
TEXT_PAGES = _read("text_pages")

_SECTIONS = frozenset(screen.split("/")[1] for screen in SCREENS)


def section_of(path: str) -> str | None:
    """An address's first segment, such as "/play", if any screen begins with it. The page judges the rest."""
    first = path.split("/")[1]
    return f"/{first}" if first in _SECTIONS else None
