"""Compiles the text pages' catalogues, with no need of gettext's tools.

uv run --group test python scripts/compile_catalogues.py
"""

from pathlib import Path

import polib

LOCALE = Path(__file__).parents[1] / "src/pegwise/server/pages/locale"

for catalogue in LOCALE.glob("*/LC_MESSAGES/django.po"):
    polib.pofile(catalogue).save_as_mofile(catalogue.with_suffix(".mo"))
