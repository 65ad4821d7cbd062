"""A spreadsheet file as rows of cells: its text, its separator and its row of headings."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

import chardet

from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.files import read_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.columns import meaning_of

_SEPARATORS: Final = ",;\t|"


@dataclass(frozen=True)
class Grid:
    """`rows` has each row that is neither blank nor the header, by its number."""

    header: list[str]
    header_row: int
    rows: dict[int, list[str]]


class _Header(NamedTuple):
    separator: str
    row: int
    cells: list[str]


def read_grid(path: Path) -> Grid:
    text = _text(read_bytes(path, limits.TEXT_BYTES))
    if not text.strip():
        raise StorageError(Fault("cut-short"))
    separator, header_row, header = _find_header(text)
    rows = {}
    for row, cells in _rows(text, separator, strict=True):
        if "".join(cells[limits.SHEET_COLUMNS :]).strip():
            raise StorageError(Fault("too-many-columns", limit=limits.SHEET_COLUMNS, row=row))
        if "".join(cells).strip() and cells != header:
            rows[row] = cells[: limits.SHEET_COLUMNS]
        if len(rows) > limits.SHEET_ROWS:
            raise StorageError(Fault("too-many-rows", limit=limits.SHEET_ROWS, row=row))
    return Grid(header[: limits.SHEET_COLUMNS], header_row, rows)


def _text(content: bytes) -> str:
    # Excel's apostrophes and dashes would be taken for letters of the rare Mac encoding for Central Europe.
    encoding = chardet.detect(content, max_bytes=limits.TEXT_BYTES, exclude_encodings=["mac-latin2"])["encoding"]
    if encoding is None:
        raise StorageError(Fault("not-a-sheet"))
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        raise StorageError(Fault("not-a-sheet")) from None


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Unless `strict`, a row that cannot be read ends the rows and is no fault."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    row = 0
    try:
        for row, cells in enumerate(reader, 1):
            yield row, cells
    except csv.Error as error:
        if not strict:
            return
        if "field limit" in str(error):
            raise StorageError(Fault("too-long", limit=limits.TEXT_LENGTH, row=row + 1)) from None
        raise StorageError(Fault("bad-quotes", row=row + 1)) from None


def _find_header(text: str) -> _Header:
    """The separator and row that give the most known headings."""
    candidates = [
        _Header(separator, row, cells)
        for separator in _SEPARATORS
        for row, cells in islice(_rows(text, separator, strict=False), limits.HEADER_ROW)
    ]
    if not any(map(_known_headings, candidates)):
        raise StorageError(Fault("no-header", limit=limits.HEADER_ROW))
    return max(candidates, key=_known_headings)


def _known_headings(header: _Header) -> int:
    return len(set(map(meaning_of, header.cells[: limits.SHEET_COLUMNS])) - {None})
