"""The page's files and the admin's, served by WhiteNoise before Django sees the request."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers
from wsgiref.types import WSGIApplication

from django.apps import apps
from django.conf import settings
from whitenoise import WhiteNoise
from whitenoise.compress import Compressor

from pegwise.server.infra.http.middleware import EMBED_HEADERS, SAFETY_HEADERS

# A server of the release before may still be running from the same data folder.
_COPIES_KEPT = 3
# Django redirects the first to the public address, and completes the second.
_LEFT_TO_DJANGO = (Path("index.html"), Path("sw.js"))


class BundleCopy:
    """The bundle in the data folder, with each file compressed beside it."""

    def __init__(self) -> None:
        bundle: Path = settings.BUNDLE
        names = sorted(path.relative_to(bundle) for path in bundle.rglob("*") if path.is_file())
        self._contents = {name: (bundle / name).read_bytes() for name in names if name not in _LEFT_TO_DJANGO}
        fingerprint = hashlib.sha256()
        for name, content in self._contents.items():
            fingerprint.update(f"{name}:{len(content)}:".encode() + content)
        self.folder: Path = settings.CONFIG.data / "cache" / fingerprint.hexdigest()[:16]

    def is_whole(self) -> bool:
        return self.folder.is_dir() and all((self.folder / name).is_file() for name in self._contents)

    def write_missing(self) -> None:
        """Each file appears whole, so any number of servers can do this at once."""
        self.folder.mkdir(parents=True, exist_ok=True)
        compressor = Compressor(quiet=True)
        with tempfile.TemporaryDirectory(prefix="unfinished-", dir=self.folder.parent) as scratch:
            for name, content in self._contents.items():
                draft, folder = Path(scratch, name.name), self.folder / name.parent
                draft.write_bytes(content)
                packed = compressor.compress(str(draft)) if compressor.should_compress(name.name) else []
                folder.mkdir(parents=True, exist_ok=True)
                # The plain file last, since `is_whole` looks for it alone.
                for file in (*map(Path, packed), draft):
                    if not (folder / file.name).exists():
                        file.replace(folder / file.name)


class _Files(WhiteNoise):  # type: ignore[misc]
    def __init__(self, application: WSGIApplication, copy: BundleCopy) -> None:
        super().__init__(
            application,
            copy.folder,
            allow_all_origins=False,
            immutable_file_test=r"^/assets/",
            mimetypes={".webmanifest": "application/manifest+json"},
            add_headers_function=_add_headers,
        )
        self._copy = copy

    def serve(self, *request: Any) -> Iterable[bytes]:
        try:
            return super().serve(*request)  # type: ignore[no-any-return]
        except FileNotFoundError:
            self._copy.write_missing()
            return super().serve(*request)  # type: ignore[no-any-return]


def with_files(application: WSGIApplication) -> WSGIApplication:
    files = _Files(application, compressed_bundle())
    for app in apps.get_app_configs():
        if (static := Path(app.path) / "static").is_dir():
            files.add_files(static, settings.STATIC_URL)
    return files


def compressed_bundle() -> BundleCopy:
    """Written once per bundle; the copies that have gone longest unused make way."""
    copy = BundleCopy()
    if not copy.is_whole():
        others = set(copy.folder.parent.glob("[0-9a-f]*")) - {copy.folder}
        for stale in sorted(others, key=os.path.getmtime, reverse=True)[_COPIES_KEPT - 1 :]:
            shutil.rmtree(stale, ignore_errors=True)
        copy.write_missing()
    os.utime(copy.folder)
    return copy


def _add_headers(headers: Headers, path: str, url: str) -> None:
    # Scripts, styles and fonts are no documents, so of these headers only one does anything for them.
    is_asset = url.startswith("/assets/")
    safety = EMBED_HEADERS if url == "/embed.html" else SAFETY_HEADERS
    for name in ["X-Content-Type-Options"] if is_asset else safety:
        headers[name] = safety[name]
    if not is_asset:
        headers["Cache-Control"] = "no-cache"
