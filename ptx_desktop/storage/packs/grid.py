"""Finding the table of cards in a spreadsheet file: its separator, its header and its columns."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from typing import Final

from charset_normalizer import from_bytes

from ptx_desktop.storage.faults import Fault, StorageError, near_miss, shown
from ptx_desktop.storage.files import read_bytes
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.words import plain

# Each field's headings; the first is the one that is exported.
HEADINGS: Final = {
    "number": ("number", "#", "no", "nr", "num", "id", "card number", "card no"),
    "name": ("name", "card name", "title"),
    "kind": ("kind", "type", "card type"),
    "colours": ("colours", "colour"),
    "surge": ("surge", "surge colour"),
    "white_heat": ("white heat", "white", "heat white"),
    "black_heat": ("black heat", "black", "heat black"),
    "impacts": ("impacts", "impact", "effects", "effect"),
    "ability": ("ability", "abilities"),
    "story": ("story", "flavour", "flavour text", "description"),
    "emblem": ("emblem", "icon"),
    "picture": ("picture", "image"),
}
# The two colours may have a column each instead.
HALVES: Final = {
    "left": ("left colour", "colour 1", "left", "colour left"),
    "right": ("right colour", "colour 2", "right", "colour right"),
}
_SPELLINGS: Final = HEADINGS | HALVES
_FIELD_OF: Final = {h.replace(" ", ""): field for field, headings in _SPELLINGS.items() for h in headings}
_SEPARATORS: Final = ",;\t|"
_HEADER_WITHIN: Final = 100  # rows
_WORKBOOKS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Grid:
    """The cells of each card by field, keyed by row number, and each field's heading as typed."""

    rows: dict[int, dict[str, str]]
    headings: dict[str, str]
    header_row: int
    faults: list[Fault]


def read_grid(path: Path) -> Grid:
    """Faults that leave the rest readable are in the result; the others raise a `StorageError`."""
    content = read_bytes(path, limits.TEXT_BYTES)
    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None or content.startswith(_WORKBOOKS):
        raise StorageError(Fault("not-a-sheet"))
    text = str(match)
    separator, header_row, header = _find_header(text)
    grid = Grid({}, {}, header_row, [])
    fields = _read_header(header, grid)
    first = next(at for at, heading in enumerate(header) if heading.strip())
    for row, cells in _rows(text, separator):
        if row <= header_row or not "".join(cells).strip() or cells == header:
            continue
        if len(grid.rows) == limits.CARDS:
            raise StorageError(Fault("too-many-rows", limit=limits.CARDS, row=row))
        grid.rows[row] = {field: cells[at] for at, field in fields.items() if at < len(cells)}
        # A cell under no heading usually means that a separator in some text has shifted the row.
        for at, cell in enumerate(cells[first:], first):
            if cell.strip() and not (at < len(header) and header[at].strip()):
                grid.faults.append(Fault("stray-cell", shown(cell), row=row, column=_letter(at)))
                break
    return grid


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    row = 0
    try:
        for row, cells in enumerate(reader, 1):
            if len(cells) > limits.SHEET_COLUMNS and any(map(str.strip, cells[limits.SHEET_COLUMNS :])):
                raise StorageError(Fault("too-many-columns", limit=limits.SHEET_COLUMNS, row=row))
            yield row, cells[: limits.SHEET_COLUMNS]
    except csv.Error as error:
        if "field limit" in str(error):
            raise StorageError(Fault("too-long", limit=limits.TEXT_LENGTH, row=row + 1)) from None
        raise StorageError(Fault("bad-quotes", row=row + 1)) from None


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The separator and row that give the most known headings."""
    best: tuple[str, int, list[str]] = ("", 0, [])
    most = 0
    for separator in _SEPARATORS:
        with suppress(StorageError):
            for row, cells in islice(_rows(text, separator, strict=False), _HEADER_WITHIN):
                known = len({_field(cell) for cell in cells} - {None})
                if known > most:
                    best, most = (separator, row, cells), known
    if not most:
        raise StorageError(Fault("no-header"))
    return best


def _field(heading: str) -> str | None:
    if len(heading) > limits.NAME_LENGTH:
        return None
    key = plain(heading).replace(" ", "") or heading.strip()
    return _FIELD_OF.get(re.sub(r"(colo|flavo)r", r"\1ur", key))


def _read_header(header: list[str], grid: Grid) -> dict[int, str]:
    """Each known column's field. Other columns are the user's own, unless they look like a slip."""
    fields = {}
    for at, heading in enumerate(header):
        field = _field(heading)
        if field in grid.headings:
            grid.faults.append(Fault("repeated-column", shown(heading), row=grid.header_row, column=_letter(at)))
        elif field:
            fields[at], grid.headings[field] = field, shown(heading.strip())
    absent = [headings[0] for field, headings in HEADINGS.items() if field not in grid.headings]
    for at, heading in enumerate(header):
        if not _field(heading) and (meant := _meant(shown(heading.strip()), absent)):
            grid.faults.append(Fault("unknown-column", shown(heading), meant, row=grid.header_row, column=_letter(at)))
    return fields


def _meant(heading: str, absent: list[str]) -> str:
    words = set(plain(heading).split())
    shared = (known for known in absent if words & {known.split()[-1], known.removesuffix("s")})
    return near_miss(heading, absent, likeness=0.72) or next(shared, "")


def _letter(at: int) -> str:
    high, low = divmod(at, len(ascii_uppercase))
    return (ascii_uppercase[high - 1] if high else "") + ascii_uppercase[low]
