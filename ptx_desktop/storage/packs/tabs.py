"""One sheet of a workbook, or a whole CSV file, as rows of text."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from ptx_desktop.storage.faults import Fault, FaultReason, StorageError
from ptx_desktop.storage.packs import limits

PHRASES_TAB: Final = "Phrases"

Cell = tuple[int, int]  # its row from 1, and its column from 0


class Merge(NamedTuple):
    rows: range
    columns: range


@dataclass(frozen=True)
class Tab:
    """`rows` has each row that is not blank, by its number."""

    name: str = ""
    rows: dict[int, list[str]] = field(default_factory=dict)
    doubts: dict[Cell, FaultReason] = field(default_factory=dict)  # why a cell may not hold what was meant
    merges: list[Merge] = field(default_factory=list)

    def add_row(self, number: int, cells: list[str]) -> None:
        """Raises `StorageError` if it is beyond the limits."""
        if "".join(cells[limits.SHEET_COLUMNS :]).strip():
            raise StorageError(Fault("too-many-columns", limit=limits.SHEET_COLUMNS, row=number))
        if len(self.rows) > limits.SHEET_ROWS:  # one is the headings
            raise StorageError(Fault("too-many-rows", limit=limits.SHEET_ROWS, row=number))
        self.rows[number] = cells[: limits.SHEET_COLUMNS]
