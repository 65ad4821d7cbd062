"""A spreadsheet's cells, with a choice of meaning above each column and each fault marked where it is."""

from html import escape
from typing import Any, Final

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QTableView

from ptx_desktop.editor.form import Choice
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import icon
from ptx_desktop.storage.packs.columns import letter
from ptx_desktop.storage.packs.grid import Grid
from ptx_desktop.storage.packs.sheet import Reading
from ptx_desktop.storage.packs.tabs import Cell
from ptx_desktop.wording.faults import fault_cause
from ptx_desktop.wording.language import _
from ptx_desktop.wording.sheets import field_names

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP: Final = QModelIndex()
_WIDEST: Final = 300


class _Cells(QAbstractTableModel):
    """Its first row is left empty for the choices."""

    edited = Signal(tuple, str)

    def __init__(self, parent: QTableView, grid: Grid, reading: Reading) -> None:
        super().__init__(parent)
        self.numbers = [0, *grid.rows]
        texts = (grid.header, *grid.rows.values())
        used = [at for cells in texts for at, text in enumerate(cells) if text.strip()]
        self._width = 1 + max(used, default=0)
        self._mark = icon("exclamation-thick", "white", "barrier-line")
        self.show(grid, reading)

    def show(self, grid: Grid, reading: Reading) -> None:
        self._grid, self._reading = grid, reading
        self._known = {column.at for column in reading.columns.known}
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.numbers) - 1, self._width - 1))

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else self._width

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.numbers[section] or "")
        return " · ".join(filter(None, [letter(section), *self._grid.header[section : section + 1]]))

    def flags(self, index: _Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.row() else super().flags(index)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        number, at = self.numbers[index.row()], index.column()
        fault = self._reading.cell_faults.get((number, at))
        match role:
            case _Role.DisplayRole | _Role.EditRole:
                return "".join(self._grid.rows.get(number, [])[at : at + 1])
            case _Role.ForegroundRole if number in self._reading.ignored_rows or at not in self._known:
                return colour("muted")
            case _Role.BackgroundRole if fault:
                return colour("danger", 0.25)
            case _Role.DecorationRole if fault:
                return self._mark
            case _Role.ToolTipRole if fault:
                return f"<p>{escape(fault_cause(fault))}</p>"
            case _Role.AccessibleDescriptionRole if fault:
                return fault_cause(fault)
        return None

    def setData(self, index: _Index, value: Any, role: int = _Role.EditRole) -> bool:
        cell = self.numbers[index.row()], index.column()
        self._grid = self._grid.with_cell(cell, value)
        self.edited.emit(cell, value)
        return True


class SheetTable(QTableView):
    meaning_chosen = Signal(int, str)  # a column, and its field or "" for none
    cell_edited = Signal(tuple, str)

    def __init__(self) -> None:
        super().__init__()
        self.choices: list[Choice] = []
        self._cells: _Cells | None = None
        self.setAccessibleName(_("The spreadsheet’s cells"))
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setMinimumWidth(36)
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST)

    def forget(self) -> None:
        """The next sheet shown is another one."""
        self._cells = None

    def show_sheet(self, grid: Grid, reading: Reading) -> None:
        if self._cells:
            self._cells.show(grid, reading)
        else:
            self._begin(_Cells(self, grid, reading))
        fields = {column.at: column.field for column in reading.columns.known}
        for at, choice in enumerate(self.choices):
            choice.choose(fields.get(at, ""))

    def _begin(self, cells: _Cells) -> None:
        self._cells = cells
        self.setModel(cells)
        cells.edited.connect(self.cell_edited)
        self.choices = [Choice({"": _("Ignore"), **field_names()}) for _at in range(cells.columnCount())]
        for at, choice in enumerate(self.choices):
            heading = cells.headerData(at, Qt.Orientation.Horizontal)
            choice.setAccessibleName(_("Meaning of column {heading}").format(heading=heading))
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
            choice.activated.connect(lambda _row, at=at: self.meaning_chosen.emit(at, self.choices[at].currentData()))
            self.setIndexWidget(cells.index(0, at), choice)
        self.resizeColumnsToContents()
        self.resizeRowToContents(0)

    @property
    def in_use(self) -> bool:
        """Whether a key would go to the marked cell, which must then stay put."""
        return self.hasFocus() or self.state() == QTableView.State.EditingState

    @property
    def cell(self) -> Cell:
        index = self.currentIndex()
        return self._cells.numbers[index.row()] if self._cells else 0, index.column()

    def go_to(self, cell: Cell) -> None:
        if self._cells:
            self.setCurrentIndex(self._cells.index(self._cells.numbers.index(cell[0]), cell[1]))
