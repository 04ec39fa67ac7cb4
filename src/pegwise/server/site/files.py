"""The page's files and the admin's, served by WhiteNoise before Django sees the request."""

import hashlib
import shutil
import tempfile
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers
from wsgiref.types import WSGIApplication

from django.apps import apps
from django.conf import settings
from whitenoise import WhiteNoise
from whitenoise.compress import Compressor

from pegwise.server.web.middleware import SAFETY_HEADERS

# A server of the release before may still be running from the same data folder.
_COPIES_KEPT = 3


def with_files(application: WSGIApplication) -> WSGIApplication:
    files: Any = WhiteNoise(
        application,
        allow_all_origins=False,
        immutable_file_test=r"^/assets/",
        mimetypes={".webmanifest": "application/manifest+json"},
        add_headers_function=_add_headers,
    )
    files.add_files(compressed_bundle())
    for app in apps.get_app_configs():
        if (static := Path(app.path) / "static").is_dir():
            files.add_files(static, settings.STATIC_URL)
    return files  # type: ignore[no-any-return]


def compressed_bundle() -> Path:
    """A copy of the bundle in the data folder, with each file compressed beside it; made once per bundle."""
    bundle: Path = settings.BUNDLE
    # index.html is left to Django, which redirects to the public address first.
    paths = sorted(path for path in bundle.rglob("*") if path.is_file() and path != bundle / "index.html")
    contents = {path.relative_to(bundle): path.read_bytes() for path in paths}
    fingerprint = hashlib.sha256()
    for name, content in contents.items():
        fingerprint.update(f"{name}:{len(content)}:".encode() + content)
    copy: Path = settings.CONFIG.data / "cache" / fingerprint.hexdigest()[:16]
    if not copy.is_dir():
        _write_copy(contents, copy)
    copy.touch()
    return copy


def _write_copy(contents: dict[Path, bytes], copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    older = sorted(copy.parent.glob("[0-9a-f]*"), key=lambda path: path.stat().st_mtime, reverse=True)
    for stale in older[_COPIES_KEPT - 1 :]:
        shutil.rmtree(stale, ignore_errors=True)
    draft = Path(tempfile.mkdtemp(prefix="unfinished-", dir=copy.parent))
    compressor = Compressor(quiet=True)
    for name, content in contents.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(content)
        if compressor.should_compress(name.name):
            compressor.compress(str(draft / name))
    try:
        draft.rename(copy)
    except OSError:
        shutil.rmtree(draft)
        # Another server may have finished the same copy first.
        if not copy.is_dir():
            raise


def _add_headers(headers: Headers, path: str, url: str) -> None:
    for name, value in SAFETY_HEADERS.items():
        headers[name] = value
    if not url.startswith("/assets/"):
        headers["Cache-Control"] = "no-cache"
