"""Writes a site to a folder or a zip file, where there is nothing, or an earlier site and nothing else."""

import json
import zipfile
from pathlib import Path

from pydantic import BaseModel, ValidationError

_CONTENTS = "pegwise-site.json"
# File browsers leave these in any folder that someone has looked at.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


class OccupiedError(Exception):
    """The target holds something that is no part of a site."""


class _Contents(BaseModel):
    seed: str
    files: list[str]


def earlier_seed(target: Path) -> str | None:
    """That of the site which is there, if one is."""
    if not target.exists():
        return None
    if _is_zip(target) and zipfile.is_zipfile(target):
        with zipfile.ZipFile(target) as archive:
            held = {name for name in archive.namelist() if not name.endswith("/")}
            written = archive.read(_CONTENTS) if _CONTENTS in held else b""
    elif target.is_dir() and not _is_zip(target):
        held = _names_in(target)
        written = (target / _CONTENTS).read_bytes() if _CONTENTS in held else b""
    else:
        raise OccupiedError(f"{target} is not a {'zip file' if _is_zip(target) else 'folder'}")
    try:
        contents = _Contents.model_validate_json(written.decode("utf-8-sig")) if written else None
    except (ValidationError, UnicodeDecodeError):
        raise OccupiedError(f"{_CONTENTS} in {target} is damaged, so the site's seed can't be kept") from None
    if others := held - {_CONTENTS, *(contents.files if contents else ())}:
        raise OccupiedError(f"{target} holds {min(others)}, which is no part of a Pegwise site")
    return contents.seed if contents else None


def write_site(target: Path, seed: str, files: dict[str, bytes]) -> None:
    """`earlier_seed` must have accepted the target."""
    target.parent.mkdir(parents=True, exist_ok=True)
    (_write_zip if _is_zip(target) else _write_folder)(target, seed, files)


def _write_zip(target: Path, seed: str, files: dict[str, bytes]) -> None:
    draft = target.with_name(f"{target.name}.unfinished")
    try:
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in (files | {_CONTENTS: _contents(seed, set(files))}).items():
                entry = zipfile.ZipInfo(name)
                # Unpacked on a host, the files must be readable by its web server.
                entry.external_attr = 0o100644 << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _write_folder(target: Path, seed: str, files: dict[str, bytes]) -> None:
    target.mkdir(exist_ok=True)
    earlier = _names_in(target) - {_CONTENTS}
    # Listed before they are written, so that the command can be run again if it is cut short.
    (target / _CONTENTS).write_bytes(_contents(seed, earlier | set(files)))
    # The pages come after the files that they load, in case the folder is being served.
    for name in sorted(files, key=lambda name: "/" not in name):
        (target / name).parent.mkdir(exist_ok=True)
        (target / name).write_bytes(files[name])
    for name in earlier - set(files):
        (target / name).unlink()
    (target / _CONTENTS).write_bytes(_contents(seed, set(files)))


def _is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def _names_in(folder: Path) -> set[str]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in found if path.name not in _LITTER}


def _contents(seed: str, files: set[str]) -> bytes:
    return json.dumps({"seed": seed, "files": sorted(files)}, indent=1).encode()
