"""A spreadsheet file as rows of cells: its sheet or its separator, and its row of headings."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Final

import chardet

from ptx_desktop.storage.faults import Fault, FaultReason, StorageError, about, shown
from ptx_desktop.storage.files import read_bytes, too_large
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.cells import split_colours
from ptx_desktop.storage.packs.columns import REQUIRED, meaning_of
from ptx_desktop.storage.packs.tabs import PHRASES_TAB, Cell, Tab
from ptx_desktop.storage.packs.words import COLOUR

_SEPARATORS: Final = ",;\t|"
_ZIP: Final = b"PK\x03\x04"
_SAMPLE_WORDS: Final = 5


@dataclass(frozen=True)
class Grid:
    """`rows` has each row that is neither blank nor the header, by its number."""

    header: list[str]
    header_row: int  # 0 if there is none
    rows: dict[int, list[str]]
    doubts: dict[Cell, FaultReason] = field(default_factory=dict)
    tab: str = ""  # its name in a workbook
    tabs: tuple[str, ...] = ()  # all the workbook's sheets that hold anything
    guessed_words: tuple[str, ...] = ()  # some whose letters rest on a guess at the file's encoding

    def with_cell(self, cell: Cell, text: str) -> "Grid":
        row, at = cell
        doubts = {other: why for other, why in self.doubts.items() if other != cell}
        header = self.header + [""] * (at + 1 - len(self.header))
        return replace(self, header=header, rows=self.rows | {row: _put(self.rows[row], at, text)}, doubts=doubts)


def read_grid(path: Path, tab: str = "") -> Grid:
    """Of a workbook, the sheet so named, or else the first that looks most like cards. Raises `StorageError`."""
    with about(path):
        content = read_bytes(path, limits.WORKBOOK_BYTES)
        if content.startswith(_ZIP):
            return _workbook_grid(content, tab)
        if len(content) > limits.TEXT_BYTES:
            raise StorageError(too_large(limits.TEXT_BYTES, path))
        return _text_grid(content)


def _workbook_grid(content: bytes, name: str) -> Grid:
    from ptx_desktop.storage.packs.workbook import read_tabs

    tabs = {tab.name: tab for tab in read_tabs(content) if tab.rows and tab.name != PHRASES_TAB}
    if not tabs:
        raise StorageError(Fault("cut-short"))
    if name and name not in tabs:
        raise StorageError(Fault("unknown-word", shown(name), choices=tuple(tabs)))
    tab = tabs[name] if name else max(tabs.values(), key=lambda tab: _likeness(_top(tab).values()))
    return replace(_grid(tab), tabs=tuple(tabs))


def _text_grid(content: bytes) -> Grid:
    # Excel's apostrophes and dashes would be taken for letters of the rare Mac encoding for Central Europe.
    encoding = chardet.detect(content, max_bytes=limits.TEXT_BYTES, exclude_encodings=["mac-latin2"])["encoding"]
    if encoding is None:
        raise StorageError(Fault("not-a-sheet"))
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise StorageError(Fault("not-a-sheet")) from None
    tab = Tab()
    for number, cells in _rows(text, max(_SEPARATORS, key=lambda mark: _fit(text, mark)), strict=True):
        if "".join(cells).strip():
            tab.add_row(number, cells)
    if not tab.rows:
        raise StorageError(Fault("cut-short"))
    words = [] if encoding.lower().startswith("utf") else re.split(r'[\x00- ,;|"]+', text)
    guessed = dict.fromkeys(word for word in words if not word.isascii())
    return replace(_grid(tab), guessed_words=tuple(map(shown, islice(guessed, _SAMPLE_WORDS))))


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


def _fit(text: str, separator: str) -> tuple[int, int]:
    """The best separator gives the most known headings, or failing those the most cells."""
    rows = [cells for _row, cells in islice(_rows(text, separator, strict=False), limits.HEADER_ROW)]
    known = max((len(_fields(cells)) for cells in rows), default=0)
    return known, 0 if known else sum(map(len, rows))


def _fields(cells: list[str]) -> list[str]:
    """A field for each different heading that is known."""
    return [meaning.field for meaning in set(map(meaning_of, cells[: limits.SHEET_COLUMNS])) if meaning]


def _likeness(rows: Iterable[list[str]]) -> int:
    return max((len(set(REQUIRED) & set(_fields(cells))) for cells in rows), default=0)


def _top(tab: Tab) -> dict[int, list[str]]:
    return {number: cells for number, cells in tab.rows.items() if number <= limits.HEADER_ROW}


def are_colours(cells: Iterable[str]) -> bool:
    """Whether these cells together give a card's two colours."""
    colours = [colour for cell in cells for colour in split_colours(cell[: limits.NAME_LENGTH])]
    return len(colours) == 2 and all(map(COLOUR.find, colours))


def _header_row(tab: Tab) -> int:
    """The row with the most known headings. Failing those it is the first of several cells, unless that is a card."""
    known = {number: len(_fields(cells)) for number, cells in _top(tab).items()}
    if any(known.values()):
        return max(known, key=known.__getitem__)
    first = next((number for number in known if sum(map(bool, tab.rows[number])) > 1), 0)
    return 0 if any(are_colours([cell]) for cell in tab.rows.get(first, ())) else first


def _grid(tab: Tab) -> Grid:
    header_row = _header_row(tab)
    header = tab.rows.get(header_row, [])
    rows = {number: cells for number, cells in tab.rows.items() if cells != header}
    for merge in tab.merges:
        at = merge.columns.start
        if header_row in merge.rows:
            heading = _at(tab.rows.get(merge.rows.start, []), at)
            for other in merge.columns[: max(0, limits.SHEET_COLUMNS - at)]:
                header = _put(header, other, heading)
    _spread_down(tab, header, header_row, rows)
    if tab.name or not header_row:  # only in a text file with headings does a longer row show a stray separator
        header = header + [""] * (max(map(len, tab.rows.values())) - len(header))
    return Grid(header, header_row, rows, tab.doubts, tab.name)


def _spread_down(tab: Tab, header: list[str], header_row: int, rows: dict[int, list[str]]) -> None:
    """A cell merged over several cards counts for each. A name does not, since it would make one card two."""
    for merge in tab.merges:
        at, meaning = merge.columns.start, meaning_of(_at(header, merge.columns.start))
        is_name = meaning is not None and meaning.field == "name"
        if merge.rows.start > header_row and not is_name and (text := _at(rows.get(merge.rows.start, []), at)):
            for number in rows.keys() & merge.rows[1 : limits.SHEET_ROWS]:
                rows[number] = _put(rows[number], at, text)


def _at(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _put(cells: list[str], at: int, text: str) -> list[str]:
    return [*cells[:at], *[""] * (at - len(cells)), text, *cells[at + 1 :]]
