"""The backup file: gzip, whose checksum covers it all, holding one JSON value a line.

{"format": "pegwise-backup", "version": 1, "made_at": …, "migrations": [["games", "0001_initial"], …]}
{"table": "players_player", "columns": ["id", …], "last_id": 12}     then for each of its rows
[1, …]
{"rows": 1234}                                                       once, last
"""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import IO, Annotated, Any, Literal, TypeVar
from uuid import UUID

from django.utils.duration import duration_iso_string
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json

from pegwise.server.infra.config import StartError

_VERSION = 1
_OPENING = b'{"format":"pegwise-backup"'
# A row comes from one request, of 64 kB at most, and escapes make that six times longer at worst.
_LONGEST_LINE = 1024 * 1024

Line = TypeVar("Line", bound=BaseModel)
Name = Annotated[str, Field(max_length=255)]


class Header(BaseModel):
    format: Literal["pegwise-backup"] = "pegwise-backup"
    version: int = _VERSION
    made_at: datetime
    migrations: list[tuple[Name, Name]]


class Heading(BaseModel):
    table: Name
    columns: list[Name]
    # The highest id ever given, which a deleted row may have had; null for a table that counts none.
    last_id: int | None = Field(ge=0, lt=2**63)


@dataclass(frozen=True, slots=True)
class Table:
    heading: Heading
    rows: Iterable[Sequence[Any]]


class DamagedError(StartError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} is damaged, so nothing was restored: {cause}")


def write(file: IO[bytes], header: Header, tables: Iterable[Table]) -> int:
    """Gives the number of rows."""
    encode, count = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode, 0
    with gzip.open(file, "wt", compresslevel=4, encoding="utf-8", newline="\n") as lines:
        lines.write(header.model_dump_json() + "\n")
        for table in tables:
            lines.write(table.heading.model_dump_json() + "\n")
            for row in table.rows:
                if len(line := encode(row) + "\n") > _LONGEST_LINE:
                    raise StartError(f"a row of {table.heading.table} is too long for a backup")
                lines.write(line)
                count += 1
        lines.write(encode({"rows": count}) + "\n")
    return count


def _as_text(value: object) -> str:
    """In the forms that a Django field's `to_python` reads back, with nothing rounded."""
    match value:
        case date() | time():
            return value.isoformat()
        case UUID() | Decimal():
            return str(value)
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
    raise TypeError(f"a backup cannot hold a {type(value).__name__}")


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(_OPENING)) == _OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


class Reader:
    """One pass over a backup. Each table's rows are read before the next table is asked for."""

    def __init__(self, path: Path) -> None:
        if not is_backup(path):
            raise StartError(f"{path} is not a Pegwise backup")
        self.path, self.rows, self.bytes_read = path, 0, 0
        self._values = self._read()
        self._next = next(self._values, None)
        if isinstance(self._next, dict) and self._next.get("version") != _VERSION:
            raise StartError(f"{path} comes from a newer release of Pegwise: upgrade to restore it")
        self.header = self._take(Header)

    def tables(self) -> Iterator[Table]:
        while isinstance(self._next, dict) and "table" in self._next:
            yield Table(self._take(Heading), self._rows())
        if self._next != {"rows": self.rows} or any(True for _ in self._values):
            raise DamagedError(self.path, "its rows do not add up to the count that should end it")

    def _rows(self) -> Iterator[list[Any]]:
        while isinstance(self._next, list):
            self.rows += 1
            yield self._next
            self._next = next(self._values, None)

    def _take(self, kind: type[Line]) -> Line:
        try:
            line = kind.model_validate(self._next)
        except ValidationError:
            raise DamagedError(self.path, f"a {kind.__name__.lower()} is malformed") from None
        self._next = next(self._values, None)
        return line

    def _read(self) -> Iterator[Any]:
        try:
            with gzip.open(self.path) as file:
                while line := file.readline(_LONGEST_LINE + 1):
                    if len(line) > _LONGEST_LINE:
                        raise DamagedError(self.path, f"a line is longer than {_LONGEST_LINE:,} bytes")
                    self.bytes_read += len(line)
                    # Unlike `json`, this refuses NaN, Infinity and half a surrogate pair.
                    yield from_json(line, allow_inf_nan=False)
        except EOFError:
            raise DamagedError(self.path, "it is cut short") from None
        except (gzip.BadGzipFile, zlib.error, ValueError):
            raise DamagedError(self.path, "its content has been altered") from None
