"""Puts a site's files together, from the built page and the text pages. Django must be set up."""

import hashlib
import json
import re
from html import escape
from pathlib import Path

from django.conf import settings

from pegwise.server.pages.text_pages import render_text_page, stylesheets_in

_BUNDLE = Path(__file__).parent / "bundle"
_FROM_THE_ROOT = re.compile(r'\b(href|src)="/([^"?#]*)([^"]*)"')


def site_files(seed: str) -> dict[str, bytes]:
    """By their paths in the site."""
    built = sorted(path for path in _BUNDLE.rglob("*") if path.is_file())
    files = {path.relative_to(_BUNDLE).as_posix(): path.read_bytes() for path in built}
    text_pages = json.loads(files["addresses.json"])["text_pages"]
    pages = {name: files[name].decode() for name in ("index.html", "embed.html")}
    stylesheets = stylesheets_in(pages["index.html"])
    for name, html in pages.items():
        pages[name] = html.replace("<title>", f'<meta name="pegwise-seed" content="{escape(seed)}" /><title>')
    for name in text_pages:
        for language, _ in settings.LANGUAGES:
            pages[f"{name}-{language}.html"] = render_text_page(name, language, stylesheets, on_server=False)

    def within_the_folder(link: re.Match[str]) -> str:
        attribute, path, rest = link.groups()
        if path in text_pages:
            path = f"{path}-{rest.removeprefix('?lang=')}.html"
        elif path not in files:
            path = f"index.html#/{path}"
        return f'{attribute}="{path}{rest}"'

    files |= {name: _FROM_THE_ROOT.sub(within_the_folder, html).encode() for name, html in pages.items()}
    # As web/worker/offline.ts writes it. Visitors' browsers save the pages again when it changes.
    revision = hashlib.sha256(b"".join(files[name] for name in pages)).hexdigest()[:16]
    files["sw.js"] = files["sw.js"].replace(b"WRITTEN_REVISION", revision.encode())
    # Some hosts have no page at a folder's own address.
    manifest = json.loads(files["manifest.webmanifest"]) | {"start_url": "index.html"}
    files["manifest.webmanifest"] = json.dumps(manifest).encode()
    return files
