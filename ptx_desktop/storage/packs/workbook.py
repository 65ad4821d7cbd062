"""Excel workbooks, through openpyxl. It loads numpy, so this module is imported only where a workbook is at hand."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time, timedelta
from typing import Any, Final
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from ptx_desktop.storage.faults import Fault, FaultReason, StorageError
from ptx_desktop.storage.files import MEGABYTE
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.tabs import PHRASES_TAB, Merge, Tab

_MERGED: Final = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
_WIDEST: Final = 50  # of a column, in characters
_TEXT: Final = "@"  # the number format that keeps what is typed from becoming a date or a formula
_SPARE_ROWS: Final = 150  # ready for more cards


def read_tabs(content: bytes) -> list[Tab]:
    """Every sheet that is not hidden. Raises `StorageError`."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_WORKBOOK_BYTES:
                raise StorageError(Fault("unpacks-too-large", limit=limits.UNPACKED_WORKBOOK_BYTES // MEGABYTE))
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl could not write back
            values = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            formulas = load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
            sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > limits.WORKBOOK_SHEETS:
                raise StorageError(Fault("too-many-sheets", limit=limits.WORKBOOK_SHEETS))
            return [_tab(sheet, formulas[sheet.title]) for sheet in sheets]
    except StorageError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file, and lets any through
        raise StorageError(Fault("not-a-sheet")) from None


def _tab(values: Any, formulas: Any) -> Tab:
    tab = Tab(values.title)
    for (number, cells), (_number, written) in zip(_rows(values), _rows(formulas), strict=True):
        texts = [_text(cell.value) for cell in cells]
        doubts = {
            (number, at): why for at, pair in enumerate(zip(cells, written, strict=True)) if (why := _doubt(*pair))
        }
        if doubts or "".join(texts).strip():
            tab.add_row(number, texts)
            tab.doubts.update(doubts)
    with values._get_source() as source:  # a sheet that is read as a stream does not list its merged cells
        ranges = _MERGED.findall(source.read())
    if len(ranges) > limits.SHEET_ROWS:
        raise StorageError(Fault("too-many-values", limit=limits.SHEET_ROWS))
    for merged in ranges:
        left, top, right, bottom = (bound or 1 for bound in range_boundaries(merged.decode()))
        tab.merges.append(Merge(range(top, bottom + 1), range(left - 1, right)))
    if sum(len(merge.rows[: limits.SHEET_ROWS]) for merge in tab.merges) > limits.WORKBOOK_CELLS:
        raise StorageError(Fault("too-many-values", limit=limits.WORKBOOK_CELLS))
    return tab


def _rows(sheet: Any) -> Iterator[tuple[int, Sequence[Any]]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    seen = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        seen += max(len(cells), 1)
        if seen > limits.WORKBOOK_CELLS:
            raise StorageError(Fault("too-many-values", limit=limits.WORKBOOK_CELLS))
        if cells:
            yield number, cells


def _text(value: object) -> str:
    """As a spreadsheet program would save it in CSV."""
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float() if value.is_integer():
            return str(int(value))
    return str(value).replace("_x000D_", "")


def _doubt(cell: Any, written: Any) -> FaultReason | None:
    """Why a cell may not hold what was meant."""
    if isinstance(cell.value, date | time | timedelta):
        return "date-cell"
    if cell.data_type == "e":
        return "formula-error"
    is_uncalculated = written.data_type == "f" and cell.value is None and cell.data_type == "n"
    return "formula-without-value" if is_uncalculated else None


def workbook_bytes(headings: list[str], rows: list[list[str]], phrases: Mapping[str, Sequence[str]]) -> bytes:
    """A sheet of cards and one of `phrases`, which are by heading and make each column's drop-down list."""
    book = Workbook()
    book.remove(book.worksheets[0])
    cards, lists = book.create_sheet("Cards"), book.create_sheet(PHRASES_TAB)
    for at, heading in enumerate(headings, 1):
        _write_column(cards, at, heading, [*(row[at - 1] for row in rows), *[""] * _SPARE_ROWS])
    for at, (heading, choices) in enumerate(phrases.items(), 1):
        _write_column(lists, at, heading, choices)
        source, target = get_column_letter(at), get_column_letter(headings.index(heading) + 1)
        # A list only suggests, since a cell may join several phrases.
        offer = DataValidation("list", f"{PHRASES_TAB}!${source}$2:${source}${len(choices) + 1}", allow_blank=True)
        offer.add(f"{target}2:{target}{limits.CARDS + 1}")
        cards.add_data_validation(offer)
    cards.freeze_panes, lists.freeze_panes = "C2", "A2"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _write_column(sheet: Worksheet, at: int, heading: str, texts: Sequence[str]) -> None:
    sheet.cell(1, at, heading).font = Font(bold=True)
    sheet.column_dimensions[get_column_letter(at)].width = min(_WIDEST, max(map(len, [heading, *texts])) + 4)
    wrapped = Alignment(vertical="top", wrap_text=True)
    for row, text in enumerate(texts, 2):
        cell = sheet.cell(row, at)
        assert isinstance(cell, Cell)
        cell.alignment = wrapped
        if heading == "number":
            cell.value = int(text) if text else None
            continue
        cell.number_format = _TEXT
        if text:
            cell.value = text
            cell.data_type = "s"  # or openpyxl would write text that starts with = as a formula
